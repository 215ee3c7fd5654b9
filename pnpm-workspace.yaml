packages:
  - packages/*
  - apps/*
  - bench
  - examples/service
  - scripts/api
# Only the text step of kokoro-js is tested, which needs no neural network.
overrides:
  kokoro-js>@huggingface/transformers: "-"
engineStrict: true
allowBuilds:
  cbor-extract: false
  esbuild: true
updateNotifier: false
