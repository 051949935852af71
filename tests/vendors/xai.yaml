addresses:
  - { is: "https://api.x.ai/v1" }

requests:
  - with: { messages: [{ role: assistant, refusal: I cannot. }] }
    sends: { messages: [{ role: assistant, content: I cannot. }] }
  - with: { tools: [{ type: function, function: { name: f, strict: true } }] }
    warns: { "tools[].function.strict": Ignored }
  - { with: { service_tier: fast } }
  - { with: { service_tier: flex }, warns: { service_tier: Refused } }
  - with: { search_parameters: {}, web_search_options: {} }
    warns: { search_parameters: Refused, web_search_options: Refused }
  - { call: embeddings.create, sends: { encoding_format: base64 } }
  - call: skills.create
    with: { files: ["data:text/plain;name=a.md;base64,eA==", "data:text/plain;name=b.md;base64,eA=="] }
    parts: [files, files]
  - { call: images.edit_json, sends: { images: [{ url: "data:," }] } }
  - { call: images.edit_json, with: { mask: { file_id: f } }, warns: { mask: Ignored }, loses: [media] }
  # It streams an upload to storage, and cannot use a field that follows the file.
  - call: files.create
    with: { expires_after: { anchor: created_at, seconds: 3600 } }
    parts: [purpose, "expires_after[anchor]", "expires_after[seconds]", file]
  # It would misread reasoning that Bedrock encrypted.
  - call: responses.create
    with:
      input:
        - { type: reasoning, id: rs_0123456789, summary: [], encrypted_content: rsn_abc }
        - { type: reasoning, id: rs_0123456789, summary: [], encrypted_content: smry_abc }
    sends: { /input/0/encrypted_content: null, /input/1/encrypted_content: null }
    warns: { "input[type=reasoning]": LeftOut }

replies:
  - call: files.list
    pages: [{ data: [{ id: a }], pagination_token: t }, { data: [{ id: b }] }]
    gives: { /1/id: b }
    paths: [/v1/files, "/v1/files?pagination_token=t"]

errors:
  - { call: images.edit, status: 415, message: Unsupported Media Type, hint: edit_json }

extras:
  - { of: ImageRequest, holds: { aspect_ratio: "16:9", resolution: 2k } }
  - { of: ImageEditJsonRequest, holds: { aspect_ratio: "16:9", resolution: 2k } }
