packages:
  - packages/*
  - apps/*
  - bench
  - examples/service
  - scripts/api
engineStrict: true
allowBuilds:
  cbor-extract: false
  esbuild: true
updateNotifier: false
