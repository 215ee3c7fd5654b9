packages:
  - packages/*
  - apps/*
  - bench
  - examples/service
engineStrict: true
onlyBuiltDependencies:
  - esbuild
ignoredBuiltDependencies:
  - cbor-extract
updateNotifier: false
