about: >-
  The addresses to which OpenAI posts a project's events. Making one gives its signing secret, which the `Verifier` of the
  feature `webhooks` takes. The organization's own endpoints are under `admin`.
example: |
  use openai_dialects::webhook_endpoints::WebhookEndpointRequest;

  let request = WebhookEndpointRequest::new(["batch.completed"], "Batches", "https://example.com/hooks");
  let endpoint = client.webhook_endpoints().create(&request).await?;
  let secret = &endpoint.signing_secret;

resources:
  webhook_endpoints: The addresses to which the project's events are posted.
  webhook_endpoints.event_types: The kinds of event that an endpoint of the project can ask for.

operations:
  createWebhooks: Registers an address for the project's events. Save the signing secret from the reply.
  listWebhooks: Lists the project's endpoints, the newest first.
  retrieveWebhooks: Fetches an endpoint's address and the events that it gets.
  updateWebhooks: Changes an endpoint's name, address or events.
  deleteWebhooks: Removes an endpoint, so that nothing more is posted to it.
  rotateWebhooksSecret: Gives an endpoint a new signing secret, which the reply shows.
  testWebhooks: Has the server post a sample event to the endpoint, and tells how that answered.
  listWebhooksEventTypes: Lists the kinds of event that the project can subscribe to.

fields:
  event_types: The kinds of event that are posted to it.
  id: Identifies the endpoint in later calls.
  name: A label for people.
  signing_secret_hint: The signing secret with most of it masked.
  updated_at: When its settings or its secret last changed, in Unix seconds.
  url: The HTTPS address that events are posted to.

types:
  WebhookEndpointDeleted:
    $: Confirms that an endpoint was removed.
    id: Which one is gone.
  WebhookEndpoint: An address to which the project's events are posted.
  WebhookEndpointList:
    $: One page of the project's webhook endpoints.
    data: The endpoints, without their secrets.
  WebhookEndpointTestResult:
    $: How an endpoint answered a sample event.
    event_type: The kind of event that was posted.
    status_code: The HTTP status of its answer.
    success: Always true, so go by `status_code`.
    webhook_endpoint_id: The endpoint that was tried.
  WebhookEndpointWithSecret:
    $: An endpoint, with the secret that is shown only this once.
    signing_secret: The secret that `Verifier` takes. Save it.
  WebhookEventTypeList:
    $: The kinds of event that the project can subscribe to.
    data: Their names.
  WebhookEndpointRequest: An address to register for the project's events.
  WebhookEventType: A kind of event that an endpoint can get.
  WebhookEndpointRotateSecretRequest:
    $: How to replace an endpoint's signing secret.
    keep_old_secret_active_for_24_hours: Whether the old secret works for another day. Unset, it stops at once.
  WebhookEndpointTestRequest:
    $: The sample event to post.
    event_type: Its kind.
  WebhookEndpointUpdateRequest:
    $: Changes to an endpoint. What is unset stays as it is.
    event_types: The kinds of event that it gets, in place of all before.
