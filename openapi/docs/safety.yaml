about: >-
  The details behind the safety webhooks. An alert is about one request, and a case is about one of your users.
example: |
  let alert = client.safety().alerts().retrieve("the id in the webhook").await?;
  println!("{} in the response {}", alert.error_type, alert.response_id);

resources:
  safety: What OpenAI's safety systems have reported about your traffic.
  safety.alerts: The alerts about one project's requests.
  safety.cases: The warnings and deactivations that concern your users.

operations:
  retrieveSafetyCases: Fetches a case, by the id that its webhook gave.
  retrieveSafetyAlerts: Fetches one of the project's alerts, by the id that its webhook gave.

types:
  SafetyAlert:
    $: A request in which the model may have done something unintended.
    id: Identifies the alert.
    error_type: What kind of thing it was.
    model: The model that was asked.
    request_id: The request that it was seen in.
    request_paused: Whether a block was put on the request. The response may have run on all the same.
    response_id: The response that it was seen in.
    reason: The kind, in words. Absent where no data is retained.
    detailed_explanation: A fuller account, which some alerts have for a short time.
  SafetyAlertErrorType: The kinds of unintended action that raise a safety alert.
  SafetyCase:
    $: A warning or a deactivation that concerns one of your users.
    id: Identifies the case.
    entity_identifier: Whom it concerns.
    notice: What was done.
    reason: Why.
  SafetyCaseNotice:
    $: What was done in a safety case.
    type: A warning, or a deactivation.
  SafetyCaseNoticeType: Whether a safety case is a warning or a deactivation.
