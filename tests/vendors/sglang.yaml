addresses:
  - { is: "http://localhost:30000/v1" }

requests:
  - { call: embeddings.rerank, path: /v1/rerank }
  - { call: audio.transcriptions.create, with: { response_format: srt }, warns: { response_format: Refused } }
  - { call: completions.create, with: { best_of: 2 }, warns: { best_of: Ignored } }

replies:
  - call: embeddings.rerank
    body: [{ index: 1, score: 0.75, document: b }]
    gives: { /results/0/index: 1, /results/0/relevance_score: 0.75 }
  - body: { choices: [], usage: { reasoning_tokens: 4 } }
    gives: { /usage/completion_tokens_details/reasoning_tokens: 4 }
