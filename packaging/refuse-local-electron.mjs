/** An installer holds only the Electron that electron-builder downloads and verifies. Any other is for tests. */
export default function refuseLocalElectron({ packager, targets }) {
  const installers = targets.map(({ name }) => name).filter((name) => name !== 'dir');
  if (packager.config.electronDist && installers.length > 0)
    throw new Error(
      `An Electron from a local folder is never shipped, so ${installers.join(' and ')} cannot be built. Leave out electronDist, or pass --dir.`,
    );
}
