addresses:
  - { is: "https://ai-gateway.vercel.sh/v1" }
  - { env: { AI_GATEWAY_API_KEY: k, VERCEL_OIDC_TOKEN: other }, key: k }
  - { env: { VERCEL_OIDC_TOKEN: k }, key: k }
  - { given: "http://box/v3/ai", is: "http://box/v1" }

requests:
  - { settings: { app_url: there, app_title: Mine }, headers: { http-referer: there, x-title: Mine } }

extras:
  - of: ChatRequest
    holds:
      providerOptions: { gateway: { order: [a], zeroDataRetention: true, byok: { a: [{ apiKey: k }] } } }
      reasoning: { effort: low }
  - { of: ChatReplyMessage, holds: { reasoning_details: [{ type: reasoning.text, text: Hm, signature: s }] } }
