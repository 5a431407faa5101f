appId: tracebench.desktop
copyright: Copyright (c) 2026 The Tracebench authors
artifactName: ${name}-${version}-${os}-${arch}.${ext}
icon: resources/icon.svg
directories:
  output: dist
  buildResources: resources
beforePack: ./packaging/refuse-local-electron.mjs
# The app never updates itself.
publish: null

# Every library is in the bundle already.
npmRebuild: false
files:
  - out/{main,preload,renderer}/**
extraResources:
  - from: LICENSE
    to: LICENSE.txt
  - from: out/THIRD-PARTY-NOTICES.txt
    to: THIRD-PARTY-NOTICES.txt

electronFuses:
  # The git hooks run on the app's own Node, as do a project's tests on a machine that has no other.
  runAsNode: true
  # There are no cookies, and macOS would ask for the keychain.
  enableCookieEncryption: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Setting a fuse breaks the signature, without which Apple silicon starts nothing.
  resetAdHocDarwinSignature: true

# No AppImage or portable .exe: they run from a new path each time, and a git hook must find the app again.
linux:
  target: [deb, tar.gz]
  # On the PATH, "tracebench" is the command line.
  executableName: tracebench-desktop
  category: Development
  maintainer: The Tracebench authors
deb:
  packageName: tracebench-desktop
mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.developer-tools
  # Ad hoc, since the project has no certificate. The hardened runtime needs one.
  identity: '-'
  hardenedRuntime: false
win:
  target: [nsis, zip]
