/** The shell that git runs. A hook is the same in every repository; all that is particular lies in the guard. */
import { shellWord } from '../runs/shell-word';

export const HOOKS = ['commit-msg', 'pre-push'] as const;
export type Hook = (typeof HOOKS)[number];

/** In the git folder that all worktrees share. */
export const OUR_FOLDER = 'tracebench-hooks';
export const GUARD = `${OUR_FOLDER}/guard`;
/** Added to the name of the hooks folder, it names the one that holds the user's own. */
export const KEPT = '.before-tracebench';
export const SIGNATURE = '# Written by "tracebench hooks install".';

const FIND_GUARD = `guard="$(git rev-parse --git-common-dir)/${GUARD}"`;

/** The user's own hook goes first, since it may rewrite the message. */
export function hookScript(hook: Hook): string {
  const feed = hook === 'pre-push' ? `printf %s "\${refs%.}" | ` : '';
  return [
    '#!/bin/sh',
    `${SIGNATURE} "tracebench hooks uninstall" puts back what was here.`,
    `own="$(CDPATH= cd -P -- "$(dirname -- "$0")" && pwd)${KEPT}/${hook}"`,
    FIND_GUARD,
    ...(feed ? ['refs=$(cat; echo .)'] : []),
    `[ ! -x "$own" ] || ${feed}"$own" "$@" || exit $?`,
    `[ ! -f "$guard" ] || ${feed}sh "$guard" ${hook} "$@"`,
    '',
  ].join('\n');
}

/** For the top of a hook that is not ours to change. They do nothing in a clone that has no guard. */
export function linesToAdd(hook: Hook): string {
  const call = `sh "$guard" ${hook} "$@" || exit $?`;
  const lines =
    hook === 'commit-msg'
      ? [`[ ! -f "$guard" ] || ${call}`]
      : ['refs=$(cat)', `[ ! -f "$guard" ] || echo "$refs" | ${call}`, 'exec <<END', '$refs', 'END'];
  return [FIND_GUARD, ...lines].join('\n');
}

const FUNCTIONS = String.raw`
launch() {
  if [ -f "$holder" ] && [ -x "$runtime" ]; then ELECTRON_RUN_AS_NODE=1 "$runtime" "$cli" "$@"
  elif [ -f "$cli" ] && command -v node >/dev/null; then node "$cli" "$@"
  elif command -v tracebench >/dev/null; then tracebench "$@"
  else
    printf '%s\n' >&2 \
      "Tracebench is no longer at $cli, so its $hook hook cannot audit this." \
      'Install it again and run "tracebench hooks install", or pass --no-verify this once.' \
      "To remove the hook, delete the folder $(CDPATH= cd -- "$(dirname -- "$0")" && pwd). Your own hooks will still run."
    return 1
  fi
}

# Reads the output of "git rev-list --parents".
judge() {
  commits=$(cat)
  [ -n "$commits" ] || return 0
  for_each_project audit
}

audit() {
  # Another branch may not have the project.
  [ -d "$1" ] || return 0
  echo "$commits" | launch -C "$1" hooks judge "$hook" && return
  [ $? = 1 ] || echo "Tracebench could not audit this, so its $hook hook refuses it. --no-verify skips the hook." >&2
  return 1
}

# Git does not tell a hook of --amend, so this looks at the command that runs it.
is_amending() {
  pid=$PPID
  while [ "$pid" -gt 1 ] 2>/dev/null && [ -r "/proc/$pid/cmdline" ]; do
    words=$(tr '\n\000' ' \n' <"/proc/$pid/cmdline")
    if printf '%s\n' "$words" | head -n 1 | grep -Eq '(^|/)git(-commit)?$'; then
      printf '%s\n' "$words" | grep -Eqx -e '--am(e|en|end)?'
      return
    fi
    pid=$(sed -n 's/^PPid:[^0-9]*//p' "/proc/$pid/status")
  done
  # Without /proc: an amended commit keeps its author and its date.
  [ "$(git var GIT_AUTHOR_IDENT)" = "$(git cat-file commit HEAD | sed -n '/^author /{s///p;q;}')" ]
}

parents() {
  git rev-parse --quiet --verify HEAD >/dev/null || return 0
  merging=$(git rev-parse --git-path MERGE_HEAD)
  if [ -f "$merging" ]; then git rev-parse HEAD && cat "$merging"
  elif is_amending; then git rev-parse 'HEAD^@'
  else git rev-parse HEAD
  fi
}

# What git will keep of it. GIT_EDITOR is ":" when no editor was opened.
message() {
  case "$(git config commit.cleanup):$GIT_EDITOR" in
    whitespace:* | verbatim:* | scissors:* | :: | default::) comments= ;;
    *) comments=--strip-comments ;;
  esac
  LC_ALL=C sed '/^[^ ]* -\{24\} >8 -\{24\}$/,$d' <"$1" | git stripspace $comments
}
`;

const MAIN = String.raw`
hook=$1
case $hook in
  commit-msg)
    # Git has pointed GIT_INDEX_FILE at what is being committed, and has set the author.
    tree=$(git write-tree) || exit
    commit=$(message "$2" | git commit-tree --no-gpg-sign $(parents | sed 's/^/-p /') "$tree") || exit
    git rev-list --parents --max-count=1 "$commit" -- | judge
    ;;
  pre-push)
    while read -r _ ours _ theirs; do
      # A deletion has no commit, and the remote may have one that we lack.
      ours=$(git rev-parse --quiet --verify "$ours^{commit}" 2>/dev/null) || continue
      theirs=$(git rev-parse --quiet --verify "$theirs^{commit}" 2>/dev/null)
      git rev-list --parents --topo-order "$ours" --not $theirs --remotes -- | judge || exit
    done
    ;;
esac
`;

export interface Guard {
  /** Node, or the desktop app, which can act as Node. */
  runtime: string;
  cli: string;
  /** Each from the top of the working tree, or absolute where it lies outside. */
  projects: string[];
}

/** The desktop app keeps its code in an archive, and only Electron sees the files inside. */
export const holderOf = (cli: string): string => cli.replace(/(?<=[\\/]app\.asar)[\\/].*/, '');

export const guardScript = ({ runtime, cli, projects }: Guard): string =>
  `${SIGNATURE} It audits a commit before it is made or pushed.
runtime=${shellWord(runtime)}
cli=${shellWord(cli)}
holder=${shellWord(holderOf(cli))}

for_each_project() {
  ${projects.map((project) => `"$1" ${shellWord(project)}`).join(' &&\n  ')}
}
${FUNCTIONS}${MAIN}`;
