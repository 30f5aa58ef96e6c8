# What Kingfisher's own rules pass over. The first group of each pattern is the secret.
rules:
  - id: outcomes.private-key
    name: A private key whose end is missing, as `head` prints it
    pattern: '(-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s+[A-Za-z0-9+/=]{40,})+)'
    confidence: medium
  - id: outcomes.api-key
    name: A model provider's key of a length that no other rule knows
    pattern: '\b(sk-(?:ant-|proj-|or-|svcacct-)[A-Za-z0-9_-]{32,}|sk-[A-Za-z0-9]{32,})'
    min_entropy: 3.5
    confidence: medium
  - id: outcomes.aws-access-token
    name: An AWS access key without its secret beside it
    pattern: '\b((?:AKIA|ASIA)[A-Z0-9]{16})\b'
    min_entropy: 3.0
    confidence: medium
  - id: outcomes.authorization
    name: The credentials in an Authorization header
    pattern: '(?i)authorization["'']{0,2} ?[:=] ?["'']{0,2}(?:bearer|basic|token) ([A-Za-z0-9_.~+/-]{16,}=*)'
    min_entropy: 3.5
    confidence: medium
    pattern_requirements:
      min_digits: 1
