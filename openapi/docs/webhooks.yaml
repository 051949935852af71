about: >-
  OpenAI can post an event to your server when a batch, an eval run, a fine-tuning job or a background response ends, or
  when a SIP call comes in. `Verifier` checks a delivery's signature and reads it as a `WebhookEvent`, which names the
  work by its id and leaves you to fetch the result. Answer with status 200, or the event is sent again.
example: |
  use openai_dialects::reqwest::header::HeaderMap;
  use openai_dialects::webhooks::{Verifier, WebhookEvent};

  // Take both from the request that your server received, and leave the body's bytes as they came.
  let (headers, body) = (HeaderMap::new(), Vec::<u8>::new());
  match Verifier::from_env()?.verify(&headers, &body)? {
      WebhookEvent::BatchCompleted(event) => println!("batch {} is done", event.data.id),
      WebhookEvent::ResponseFailed(event) => println!("response {} failed", event.data.id),
      _ => {}
  }

fields:
  sip_headers: The headers of the caller's SIP `INVITE`, to help you decide whether to take the call.

types:
  WebhookBatchCancelled:
    $: Tells you that a batch was cancelled.
    created_at: When the batch was cancelled, in Unix seconds.
    id: Identifies this event, so that you can spot a repeated delivery. The batch's id is in `data`.
    data: Names the batch. Its state and its results are not in the event.
  WebhookBatchCancelledData:
    $: Names the batch that was cancelled.
    $like: WebhookBatchCompletedData
  WebhookBatchCompleted:
    $: Tells you that a batch is done, and that its results can be fetched.
    $like: WebhookBatchCancelled
    created_at: When the batch finished, in Unix seconds.
  WebhookBatchCompletedData:
    $: Names the batch that finished.
    id: Pass it to `batches().retrieve` for the request counts and the ids of any result files.
  WebhookBatchExpired:
    $: Tells you that a batch did not finish within its completion window.
    $like: WebhookBatchCancelled
    created_at: When the batch ran out of time, in Unix seconds.
  WebhookBatchExpiredData:
    $: Names the batch that ran out of time.
    $like: WebhookBatchCompletedData
  WebhookBatchFailed:
    $: Tells you that a batch failed as a whole.
    $like: WebhookBatchCancelled
    created_at: When the batch failed, in Unix seconds.
  WebhookBatchFailedData:
    $: Names the batch that failed.
    id: Pass it to `batches().retrieve`, and read the batch's `errors` for the cause.
  WebhookEvalRunCanceled:
    $: Tells you that an eval run was cancelled before its end.
    created_at: When the run was cancelled, in Unix seconds.
    id: Identifies this event, so that you can spot a repeated delivery. The run's id is in `data`.
    data: Names the run, but not the eval that it belongs to.
  WebhookEvalRunCanceledData:
    $: Names the eval run that was cancelled.
    id: Pass it to `evals().runs(eval_id).retrieve`. The event lacks the eval's id, so note that when you start the run.
  WebhookEvalRunFailed:
    $: Tells you that an eval run stopped with an error.
    $like: WebhookEvalRunCanceled
    created_at: When the run failed, in Unix seconds.
  WebhookEvalRunFailedData:
    $: Names the eval run that failed.
    $like: WebhookEvalRunCanceledData
  WebhookEvalRunSucceeded:
    $: Tells you that an eval run reached its end. Fetch the run to see how many items passed.
    $like: WebhookEvalRunCanceled
    created_at: When the run finished, in Unix seconds.
  WebhookEvalRunSucceededData:
    $: Names the eval run that finished.
    $like: WebhookEvalRunCanceledData
  WebhookEvent: Something that OpenAI reports to your webhook. `Verifier::verify` gives one for a correctly signed delivery.
  WebhookFineTuningJobCancelled:
    $: Tells you that a fine-tuning job was cancelled before its end.
    created_at: When the job was cancelled, in Unix seconds.
    id: Identifies this event, so that you can spot a repeated delivery. The job's id is in `data`.
    data: Names the job, which you must fetch to learn more.
  WebhookFineTuningJobCancelledData:
    $: Names the fine-tuning job that was cancelled.
    id: Pass it to `fine_tuning().jobs().retrieve` to see the job as it was left.
  WebhookFineTuningJobFailed:
    $: Tells you that a fine-tuning job stopped with an error.
    $like: WebhookFineTuningJobCancelled
    created_at: When the job failed, in Unix seconds.
  WebhookFineTuningJobFailedData:
    $: Names the fine-tuning job that failed.
    id: Pass it to `fine_tuning().jobs().retrieve`, and read the job's `error` for the cause.
  WebhookFineTuningJobSucceeded:
    $: Tells you that a fine-tuning job has produced its model.
    $like: WebhookFineTuningJobCancelled
    created_at: When the job finished, in Unix seconds.
  WebhookFineTuningJobSucceededData:
    $: Names the fine-tuning job that succeeded.
    id: Pass it to `fine_tuning().jobs().retrieve`, and read the new model's name in `fine_tuned_model`.
  WebhookLiveCallIncoming:
    $: Offers a waiting SIP call to the Live API. It may come as a `WebhookRealtimeCallIncoming` too, and the first API to accept gets it.
    $like: WebhookRealtimeCallIncoming
  WebhookLiveCallIncomingData:
    $: The SIP call that a Live event offers.
    session_id: Identifies the waiting call, and starts with `rtc_`. A Realtime event for the same call has it as `call_id`.
    sip_media_security: "`srtp` if the call's audio is encrypted, and `rtp` if it is not."
  WebhookLiveCallIncomingDataSipHeader:
    $: One header of the SIP `INVITE` behind a Live event.
    $like: WebhookRealtimeCallIncomingDataSipHeader
  WebhookRealtimeCallIncoming:
    $: Offers a waiting SIP call to the Realtime API. It may come as a `WebhookLiveCallIncoming` too, and the first API to accept gets it.
    created_at: When the event was raised, in Unix seconds.
    id: Identifies this event, so that you can spot a repeated delivery. The call's id is in `data`.
    data: The id by which to answer the call, and the headers that it came with.
  WebhookRealtimeCallIncomingData:
    $: The SIP call that a Realtime event offers.
    call_id: Pass it to `realtime().calls().accept` or `reject`. A Live event for the same call has it as `session_id`.
    sip_media_security: "`srtp` if the call's audio is encrypted, and `rtp` if it is not."
  WebhookRealtimeCallIncomingDataSipHeader:
    $: One header of the SIP `INVITE` behind a Realtime event.
    name: The part before the colon, such as `From` or `To`.
    value: The part after the colon, as text that is left for you to parse.
  WebhookResponseCancelled:
    $: Tells you that a response which ran in the background was cancelled.
    created_at: When the response was cancelled, in Unix seconds.
    id: Identifies this event, so that you can spot a repeated delivery. The response's id is in `data`.
    data: Names the response. None of its output is in the event.
  WebhookResponseCancelledData:
    $: Names the background response that was cancelled.
    id: Pass it to `responses().retrieve` to see the response as it was left.
  WebhookResponseCompleted:
    $: Tells you that a response which ran in the background is ready to fetch.
    $like: WebhookResponseCancelled
    created_at: When the model finished, in Unix seconds.
  WebhookResponseCompletedData:
    $: Names the background response that is ready.
    id: Pass it to `responses().retrieve` to read the output.
  WebhookResponseFailed:
    $: Tells you that a response which ran in the background ended in an error.
    $like: WebhookResponseCancelled
    created_at: When the response failed, in Unix seconds.
  WebhookResponseFailedData:
    $: Names the background response that failed.
    id: Pass it to `responses().retrieve`, and read the response's `error` for the cause.
  WebhookResponseIncomplete:
    $: Tells you that a response which ran in the background was cut short.
    $like: WebhookResponseCancelled
    created_at: When the response was cut short, in Unix seconds.
  WebhookResponseIncompleteData:
    $: Names the background response that was cut short.
    id: Pass it to `responses().retrieve`, and read `incomplete_details` for the cause.
  WebhookAgentEnvironmentExpired:
    $: Tells you that an agent's environment can no longer be resumed.
    id: Identifies this event, so that you can spot a repeated delivery.
    data: Names what the event is about.
  WebhookAgentEnvironmentFailed:
    $: Tells you that a prewarmed environment could not be set up.
    id: Identifies this event, so that you can spot a repeated delivery.
    data: Names what the event is about.
  WebhookAgentEnvironmentReady:
    $: Tells you that a prewarmed environment is ready for a session.
    id: Identifies this event, so that you can spot a repeated delivery.
    data: Names what the event is about.
  WebhookAgentEnvironmentSuspended:
    $: Tells you that an agent's environment was stopped, and can be resumed.
    id: Identifies this event, so that you can spot a repeated delivery.
    data: Names what the event is about.
  WebhookAgentActionRequired:
    $: Tells you that an agent's session waits for you.
    id: Identifies this event, so that you can spot a repeated delivery.
    data: Names what the event is about.
  WebhookAgentActionRequiredData:
    $: Names the session that waits.
    id: Pass it to `agents().sessions().retrieve` for the details.
    required_action: What it waits for.
  WebhookAgentAction:
    $: What a session waits for, without the details.
    type: The kind of action.
  WebhookAgentActionType: The kinds of thing that a session can wait for.
  WebhookAgentAsyncActionRequested:
    $: Tells you that an agent has called a function, and works on meanwhile.
    id: Identifies this event, so that you can spot a repeated delivery.
    data: Names what the event is about.
  WebhookAgentAsyncActionRequestedData:
    $: Names the session, and the call.
    id: The session's id.
    requested_action: The call to answer.
  WebhookAgentAsyncCall:
    $: Names a call that you can find among its turn's items.
    call_id: The call's id.
    turn_id: The turn that made it.
  WebhookAgentSessionCreated:
    $: Tells you that an agent's session was started.
    id: Identifies this event, so that you can spot a repeated delivery.
    data: Names what the event is about.
  WebhookAgentSessionCreatedData:
    $: Names the new session, and its environment.
    id: The session's id.
    connect: How a machine of yours joins it.
    environment_type: "Where the session's agent runs: `none`, `openai_hosted` or `self_hosted`."
    environment_id: The session's environment, if it has one.
  WebhookAgentConnection:
    $: How a machine of yours joins a session.
    remote_url: The address that it connects to.
  WebhookAgentSessionFailed:
    $: Tells you that an agent's session has failed.
    id: Identifies this event, so that you can spot a repeated delivery.
    data: Names what the event is about.
  WebhookAgentSessionIdle:
    $: Tells you that an agent's session is ready for input.
    id: Identifies this event, so that you can spot a repeated delivery.
    data: Names what the event is about.
  WebhookAgentSessionData:
    $: Names a session, and its environment.
    id: Pass it to `agents().sessions().retrieve`.
    environment_type: "Where the session's agent runs: `none`, `openai_hosted` or `self_hosted`."
    environment_id: The session's environment, if it has one.
  WebhookAgentSessionInProgress:
    $: Tells you that an agent's session has begun a turn.
    id: Identifies this event, so that you can spot a repeated delivery.
    data: Names what the event is about.
  WebhookSubject:
    $: Names the environment, the alert or the case that an event is about.
    id: Pass it to that family's `retrieve`.
  WebhookHealthAlertResolved:
    $: Tells you that a health rule has recovered. Fetch the alert with an admin key.
    id: Identifies this event, so that you can spot a repeated delivery.
    data: Names what the event is about.
  WebhookHealthAlertTriggered:
    $: Tells you that a health rule has fired. Fetch the alert with an admin key.
    id: Identifies this event, so that you can spot a repeated delivery.
    data: Names what the event is about.
  WebhookLiveTransportConnected:
    $: Tells you that a Live session on WebRTC has begun.
    id: Identifies this event, so that you can spot a repeated delivery.
    data: Names what the event is about.
  WebhookLiveTransportConnectedData:
    $: Names the Live session that has begun.
    session_id: The id by which a socket attaches to it.
    app: The data of your own that its ticket carried.
  WebhookLiveTransportIncoming:
    $: Tells you that a SIP call waits for a Live session. Realtime may be told of the same call.
    id: Identifies this event, so that you can spot a repeated delivery.
    data: Names what the event is about.
  WebhookLiveTransportIncomingData:
    $: The SIP call that waits.
    session_id: Pass it to `live().sessions().accept` or `reject`.
    sip_headers: The headers of the caller's `INVITE`. Do not trust them.
    sip_media_security: "`srtp` if the call's audio is encrypted, and `rtp` if it is not."
  WebhookLiveSipHeader:
    $: One header of a caller's `INVITE`.
    name: What it is called.
    value: What it says.
  WebhookSafetyAlertCreated:
    $: Tells you that the project has a new safety alert.
    id: Identifies this event, so that you can spot a repeated delivery.
    data: Names what the event is about.
  WebhookSafetyDeactivationIssued:
    $: Tells you that one of your users' safety identifiers was deactivated.
    id: Identifies this event, so that you can spot a repeated delivery.
    data: Names what the event is about.
  WebhookSafetyOrgAlertCreated:
    $: Tells you that an enterprise workspace has a new safety alert.
    id: Identifies this event, so that you can spot a repeated delivery.
    data: Names what the event is about.
  WebhookSafetyWarningIssued:
    $: Tells you that one of your users' safety identifiers got a warning.
    id: Identifies this event, so that you can spot a repeated delivery.
    data: Names what the event is about.
