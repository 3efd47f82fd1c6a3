# "npm run dist" adds the Electron to package, and chooses the targets. Paths start at the package's root.
appId: app.pk-studio
copyright: Copyright © 2026 The PK Studio authors
artifactName: pk-studio-${version}-${os}-${arch}.${ext}
icon: build/icons/icon.png
publish: null
directories:
  buildResources: build/packaging
extraMetadata:
  author: { name: The PK Studio authors }
  # The deb target insists on this key.
  homepage: ''
  desktopName: pk-studio.desktop

# Both native modules use Node-API and ship their binaries.
npmRebuild: false
files:
  - out
  - '!out/main/.sources'
  - build/pk.js
  - build/launcher
  - LICENSE
  - '!node_modules/better-sqlite3/{deps,src}'
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}.node)'
  - '!node_modules/@ast-grep/lang-*/src'
asarUnpack:
  - '**/*.{node,so}'
extraResources:
  - templates
  - seed
  - { from: build/packaging/bin, to: bin }

electronFuses:
  # The app's `pk` is this binary run as Node.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Changing fuses breaks Electron's own signature, and Apple silicon runs nothing without one.
  resetAdHocDarwinSignature: true

toolsets:
  # The older runtime needs libfuse2, and always starts without Chromium's sandbox.
  appimage: 1.0.3

linux:
  target: [tar.gz, deb, AppImage]
  executableName: pk-studio
  syncDesktopName: true
  icon: build/icons/icon.svg
  category: Development
  synopsis: Project knowledge for coding agents and people
  maintainer: The PK Studio authors
deb:
  packageCategory: devel
  depends: [libgtk-3-0, libnss3, libasound2, libgbm1, libxnvctrl0, xdg-utils]
  recommends: [git]

mac:
  target: [dmg]
  icon: build/icons/icon.svg
  category: public.app-category.developer-tools

win:
  target: [nsis]
nsis:
  # For one user, so it needs no administrator.
  oneClick: true
  perMachine: false
