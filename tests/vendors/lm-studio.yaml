addresses:
  - { is: "http://localhost:1234/v1" }

extras:
  - { of: ChatCompletion, holds: { stats: { tokens_per_second: 1.5, ignored_draft_tokens_count: 2 } } }
