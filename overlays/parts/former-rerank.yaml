overlay: 1.1.0
info: { title: Reranking on a backend that once had an operation of its own for it, version: "1" }
x-extends: reranking
actions:
  # An overlay that extends such a backend may still use the former names.
  - description: "Documented: the shared reranking is this backend's only one."
    target: $
    update:
      x-backend:
        superseded:
          rerank: rankDocuments
          /rerank: /rerank#shared
          RerankRequest: RankRequest
          RerankReply: Ranking
          RerankResult: RankedDocument
          RerankUsage: RankingUsage
