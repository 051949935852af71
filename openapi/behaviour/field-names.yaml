overlay: 1.1.0
info: { title: Where servers put what the spec does not declare, version: "1" }
# Accessors and folds read these in a reply from any backend, also one that came through a gateway or from a file.
# Each key becomes a constant in `sdk/src/generated/field_names.rs`.
actions:
  - description: >-
      The paths of each count in a `usage` object. The first that is not zero is read, since a server that has its own
      place for a count may leave a zero in OpenAI's.
    target: $
    update:
      x-field-names:
        input-tokens: [prompt_tokens, input_tokens]
        output-tokens: [completion_tokens, output_tokens]
        cached-tokens:
          [prompt_tokens_details.cached_tokens, input_tokens_details.cached_tokens, prompt_cache_hit_tokens,
           cached_tokens, num_cached_tokens, cache_read_input_tokens, prompt_tokens_details.cache_read_input_tokens]
        reasoning-tokens:
          [completion_tokens_details.reasoning_tokens, output_tokens_details.reasoning_tokens, reasoning_tokens]

  - description: Where a chat message has its reasoning, besides its declared fields. One is a string, and one a list of blocks.
    target: $
    update:
      x-field-names:
        reasoning-text: reasoning_text
        reasoning-blocks: reasoning_details

  - description: >-
      The signatures that a backend needs back in the next turn. A tool call's is an object. A block's is a string, which
      closes the text that it signs.
    target: $
    update:
      x-field-names:
        call-signature: extra_content
        block-signature: signature

  - description: >-
      An undeclared string in a stream's deltas is text that comes in pieces, if the last word of its name is a text's and
      the name has nothing opaque in it. If that word is a label's, the string is whole each time.
    target: $
    update:
      x-field-names:
        text-words: [text, content, summary, transcript, input, reasoning, thinking, thought, thoughts]
        opaque-words: [encrypted]
        label-words: [id, type, role, name, channel, phase, format, status, url, padding, obfuscation]

  - description: A block with no index or id continues the one before it, if it has only text, a signature and these.
    target: $
    update:
      x-field-names:
        block-labels: [type, format]
