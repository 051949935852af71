overlay: 1.1.0
info: { title: The reranking that several backends share, version: "1" }
actions:
  - description: "Documented: `/rerank` takes a model, a query and texts in the form that other backends do."
    target: $
    update:
      paths:
        /rerank#shared:
          post:
            operationId: rankDocuments
            x-doc: Scores documents by how well they answer a query.
            x-shared: true
            x-rust-name: embeddings.rerank
            x-repeatable: true
            requestBody:
              required: true
              content: { application/json: { schema: { $ref: "#/components/schemas/RankRequest" } } }
            responses:
              "200":
                description: Success.
                content: { application/json: { schema: { $ref: "#/components/schemas/Ranking" } } }
      components:
        schemas:
          RankRequest:
            type: object
            x-doc: Asks which documents answer a query best, on any backend that reranks.
            required: [model, query, documents]
            properties:
              model: { type: string, x-doc: A model that was trained to rerank. }
              query: { type: string, x-doc: What the documents should answer. }
              documents: { type: array, items: { type: string }, x-doc: The texts to score. }
              top_n: { type: integer, x-doc: Return only this many of the best. }
          Ranking:
            type: object
            x-doc: The scores of the documents of a `RankRequest`.
            required: [results]
            properties:
              results:
                type: array
                items: { $ref: "#/components/schemas/RankedDocument" }
                x-payload: required
                x-doc: The scores in the server's order.
              model: { type: string, x-doc: The model that gave the scores. }
              usage: { $ref: "#/components/schemas/RankingUsage", x-doc: The tokens that were read. }
          RankedDocument:
            type: object
            x-doc: One document's place in the request, and its score.
            required: [index, relevance_score]
            properties:
              index: { type: integer, x-payload: true, x-doc: "Its position in `documents`, from 0." }
              relevance_score: { type: number, x-payload: true, x-doc: Higher is better. The scale is the model's own. }
          RankingUsage:
            type: object
            x-doc: The tokens that a ranking took.
            properties:
              prompt_tokens: { type: integer, x-doc: Tokens in the query and the documents. }
              total_tokens: { type: integer, x-doc: Tokens in all. }
