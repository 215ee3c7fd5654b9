packages:
  - packages/*
  - apps/*
  - bench
engineStrict: true
onlyBuiltDependencies:
  - esbuild
ignoredBuiltDependencies:
  - cbor-extract
updateNotifier: false
