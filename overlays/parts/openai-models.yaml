overlay: 1.1.0
info: { title: What OpenAI's models take wherever they are hosted, version: "1" }
x-extends: no-reasoning-parts
actions:
  - description: "Unconfirmed: a tool-call id in chat has at most 40 characters."
    target: $.paths['/chat/completions'].post
    update:
      x-rules:
        - { path: messages, call-ids: { shortest: 0, longest: 40 } }

  - description: "Documented: an assistant message has no thinking parts."
    target: $
    update: {}

  - description: >-
      Unconfirmed: reasoning models refuse `max_tokens`, and the older ones any sampling but the default.
    target: $.paths['/chat/completions'].post
    update:
      x-rules:
        - path: max_tokens
          when: { model: [o1*, o3*, o4*, gpt-5*], fields: { max_completion_tokens: empty } }
          rename: max_completion_tokens
        - path: temperature
          when: &always-reasoning { model: [o1*, o3*, o4*, gpt-5, gpt-5-20*, gpt-5-mini*, gpt-5-nano*] }
          support: refused
          except: [1]
        - { path: top_p, when: *always-reasoning, support: refused, except: [1] }

  - description: "Documented: a `call_id` in Responses has at most 64 characters."
    target: $.paths['/responses', '/responses?beta=true'].post
    update:
      x-rules:
        - { path: input, call-ids: { longest: 64 } }

  - description: >-
      Unconfirmed: Responses refuse another vendor's reasoning item, an item id without its type's prefix, and a
      `status` or `format` on reasoning. Its own reasoning has no plain text, and an id of `rs_` and many
      hexadecimal digits.
    target: $.paths['/responses', '/responses?beta=true'].post
    update:
      x-rules:
        - { path: "input[type=reasoning]", when: { item: { content: set } }, leave-out: true }
        - { path: "input[type=reasoning]", when: { item: { format: { unlike: ["*openai*"] } } }, leave-out: true }
        - path: "input[type=reasoning]"
          when: { item: { id: { like: ["*-*-*-*-*", rs_tmp_*, "rs_??????"] } } }
          unless: { item: { encrypted_content: { like: [gAAAA*] } } }
          leave-out: true
        - { path: "input[type=reasoning].status", leave-out: true }
        - { path: "input[type=reasoning].format", leave-out: true }
        - { path: "input[type=message].id", when: { item: { id: { unlike: [msg*] } } }, leave-out: true }
        - { path: "input[type=function_call].id", when: { item: { id: { unlike: [fc*] } } }, leave-out: true }

  - description: >-
      Unconfirmed: Responses cannot read Bedrock's encrypted reasoning, and refuse an item id of over 64 characters,
      which Databricks gives.
    target: $.paths['/responses', '/responses?beta=true'].post
    update:
      x-rules:
        - path: "input[type=reasoning]"
          when: { item: { encrypted_content: { like: [rsn_*, smry_*] } } }
          leave-out: true
        - path: "input[type=reasoning]"
          when: &over-64-characters
            item: { id: { like: ["?????????????????????????????????????????????????????????????????*"] } }
          leave-out: true
        - { path: "input[type=message].id", when: *over-64-characters, leave-out: true }
        - { path: "input[type=function_call].id", when: *over-64-characters, leave-out: true }

  - description: "Unconfirmed: outside their beta, Responses refuse `multi_agent`, which only the beta's schema has."
    target: $.paths['/responses'].post
    update:
      x-fields:
        multi_agent: { support: refused }
