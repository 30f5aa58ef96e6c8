- id: outcomes-validate
  name: outcomes validate
  description: Check operation outcomes, journals, Segment trees and outcome/1 documents.
  entry: outcomes validate
  language: python
  files: (?i)\.(json|jsonl|ndjson)$
  require_serial: true
