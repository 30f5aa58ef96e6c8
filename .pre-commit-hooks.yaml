- id: outcomes-validate
  name: outcomes validate
  description: Check operation outcomes, journals, Segment trees and outcome/1 documents.
  entry: outcomes validate --allow-empty
  language: python
  files: (?i)\.(json|jsonl|ndjson)(\.(gz|bz2|xz|zst))?$
  additional_dependencies: [".[evidence,zstd]"]
  require_serial: true
