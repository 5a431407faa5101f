import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { OUT } from './support/built-app';
import { call } from './support/call';
import { test as base, expect } from './support/workbench';

const test = base.extend({
  /** Another site, on loopback, that notes what it is asked for. */
  // eslint-disable-next-line no-empty-pattern
  otherSite: async ({}, use) => {
    const requests = [];
    const server = createServer((request, response) => {
      requests.push(request.url);
      response.writeHead(200, { 'Access-Control-Allow-Origin': '*', 'Content-Type': 'text/html' }).end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use({ url: `http://127.0.0.1:${server.address().port}`, requests });
    server.close().closeAllConnections();
  },
});

test('the page has no Node, and no bridge but the narrow one', async ({ launch, host }) => {
  const page = await launch();
  const seen = await page.evaluate(() => ({
    node: ['require', 'process', 'module', 'Buffer', 'ipcRenderer', 'electron'].filter(
      (name) => name in window,
    ),
    bridge: Object.keys(window.tracebench ?? {}).sort(),
  }));
  expect(seen).toEqual({
    node: [],
    bridge: host === 'electron' ? ['call', 'chooseFolder', 'saveFile', 'setMenus', 'subscribe'] : [],
  });
});

test('a report that quotes a hostile contract asks nothing of another site @browser-only', async ({
  cli,
  scratch,
  otherSite,
  sharedChromium,
}) => {
  const { url } = otherSite;
  const hostile = `<img src="${url}/a"> ![b](${url}/b) <link rel="stylesheet" href="${url}/c"> <style>@import "${url}/d";</style>`;
  writeFileSync(
    join(scratch, 'TZ-2026-001.md'),
    `---\nid: TZ-2026-001\ntype: TZ\ntitle: '${hostile}'\n---\n\n## 1. Fares ${hostile}\n\n${hostile} Rides are free.\n`,
  );
  const report = join(scratch, 'report.html');
  await cli('-C', scratch, 'report', 'acceptance', '--out', report);

  const page = await (await sharedChromium()).newPage({ bypassCSP: true });
  await page.goto(pathToFileURL(report).href, { waitUntil: 'networkidle' });
  await expect(page.locator('body')).toContainText('Rides are free.');
  await expect(page.locator('body')).toContainText(`<img src="${url}/a">`);
  expect(otherSite.requests).toEqual([]);
  await page.close();
});

test('the policy stops injected scripts and every reach for another site', async ({
  launch,
  otherSite,
  problems,
}) => {
  const page = await launch();
  await page.evaluate((site) => {
    window.violated = new Set();
    document.addEventListener('securitypolicyviolation', (event) =>
      window.violated.add(event.effectiveDirective),
    );
    const add = (tag, properties) =>
      document.body.appendChild(Object.assign(document.createElement(tag), properties));
    add('script', { textContent: 'window.injected = true' });
    add('div', { innerHTML: '<b onclick="window.injected = true"></b>' }).firstChild.click();
    add('script', { src: `${site}/script.js` });
    add('link', { rel: 'stylesheet', href: `${site}/style.css` });
    add('img', { src: `${site}/image.png` });
    add('iframe', { src: `${site}/frame` });
    add('base', { href: site });
    add('form', { action: `${site}/form` }).submit();
    fetch(`${site}/fetch`).catch(() => undefined);
  }, otherSite.url);

  await expect
    .poll(() => page.evaluate(() => [...window.violated].sort()))
    .toEqual([
      'base-uri',
      'connect-src',
      'form-action',
      'frame-src',
      'img-src',
      'script-src-attr',
      'script-src-elem',
      'style-src-elem',
    ]);
  expect(await page.evaluate(() => window.injected)).toBeUndefined();
  expect(otherSite.requests).toEqual([]);
  // This also shows that a violation in any other spec would be noticed.
  expect(problems.splice(0)).not.toEqual([]);
});

test('only the files of the built page are served', async ({ launch }) => {
  const page = await launch();
  const paths = ['/index.html', '/..%2fmain%2fcli.cjs', '/assets/..%2f..%2frenderer%2findex.html', '/assets'];
  const statuses = await page.evaluate(
    (paths) => Promise.all(paths.map(async (path) => (await fetch(path)).status)),
    paths,
  );
  expect(statuses).toEqual([200, 404, 404, 404]);
});

test('unknown operations and malformed input are refused', async ({ launch }) => {
  const page = await launch();
  expect(await call(page, 'workspace.get', {})).toEqual({ ok: true, value: null });
  for (const [name, input] of [
    ['no.such.operation', {}],
    ['constructor', {}],
    ['workspace.open', { path: 7 }],
    ['workspace.get', { extra: true }],
    ['workspace.get', null],
  ])
    expect(await call(page, name, input), name).toMatchObject({
      ok: false,
      error: { code: 'invalid-input' },
    });
});

test('no file outside the workspace can be read', async ({ launch, scratch }) => {
  const [workspace, neighbour] = [join(scratch, 'project'), join(scratch, 'project-private')];
  for (const folder of [workspace, neighbour]) {
    mkdirSync(folder);
    writeFileSync(join(folder, 'notes.md'), `Notes of ${folder}`);
  }
  symlinkSync(neighbour, join(workspace, 'shortcut'), 'junction');
  const page = await launch(workspace);

  expect(await call(page, 'file.read', { file: 'notes.md' })).toEqual({
    ok: true,
    value: { text: `Notes of ${workspace}` },
  });
  for (const file of ['../project-private/notes.md', join(neighbour, 'notes.md'), 'shortcut/notes.md'])
    expect(await call(page, 'file.read', { file }), file).toMatchObject({
      ok: false,
      error: { code: expect.stringMatching(/^(outside-workspace|not-found)$/) },
    });
});

test.describe('the desktop app', { tag: '@desktop-only' }, () => {
  test('denies navigation, popups and permissions', async ({ launch, otherSite }) => {
    const page = await launch();
    const home = page.url();
    expect(await page.evaluate((site) => window.open(site) === null, otherSite.url)).toBe(true);
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');

    for (const target of [otherSite.url, `${home}index.html`]) {
      await page.evaluate((target) => void (location.href = target), target);
      // The main process has decided on the navigation by the time that it answers a later call.
      await call(page, 'workspace.get', {});
      expect(await page.evaluate(() => location.href)).toBe(home);
    }
    expect(otherSite.requests).toEqual([]);
  });

  test('blocks requests below the policy, and downloads', async ({ desktop, otherSite }) => {
    const app = await desktop();
    const outcome = await app.evaluate(async ({ BrowserWindow }, site) => {
      const [{ webContents }] = BrowserWindow.getAllWindows();
      const downloadDenied = new Promise((resolve) =>
        webContents.session.once('will-download', (event) => resolve(event.defaultPrevented)),
      );
      webContents.downloadURL('data:text/plain,hello');
      const request = await new BrowserWindow({ show: false }).loadURL(site).catch((error) => error.code);
      return { request, downloadDenied: await downloadDenied };
    }, otherSite.url);
    expect(outcome).toEqual({ request: 'ERR_BLOCKED_BY_CLIENT', downloadDenied: true });
    expect(otherSite.requests).toEqual([]);
  });

  test('sandboxes its window, and answers no other', async ({ desktop }) => {
    const app = await desktop();
    const outcome = await app.evaluate(
      async ({ BrowserWindow }, preload) => {
        const [{ webContents }] = BrowserWindow.getAllWindows();
        const other = new BrowserWindow({ show: false, webPreferences: { preload } });
        await other.loadURL(webContents.getURL());
        const answer = await other.webContents.executeJavaScript(
          'tracebench.call("workspace.get", {}).catch(String)',
        );
        return { answer, ...webContents.getLastWebPreferences() };
      },
      join(OUT, 'preload/index.cjs'),
    );
    expect(outcome).toMatchObject({
      answer: expect.stringContaining("Only Tracebench's own page"),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
    });
  });
});
