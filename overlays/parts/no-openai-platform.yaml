overlay: 1.1.0
info: { title: For a backend without the services of OpenAI's own platform, version: "1" }
x-extends: no-openai-services
actions:
  - description: >-
      Unconfirmed: no source shows OpenAI's own services: administration, Assistants, ChatKit, containers, skills,
      evals, its form of fine-tuning, uploads in parts, provenance checks and the beta of Responses.
    target: $
    update:
      x-backend:
        lacks:
          [/organization, /projects, /assistants, /threads, /chatkit, /containers, /skills, /evals, /fine_tuning,
           /uploads, /content_provenance_checks, "/responses?beta=true"]
