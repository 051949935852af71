about: >-
  Short clips made from a prompt, or from another clip by editing, extending or remixing it. Each call starts a job and
  returns at once, so `wait` for it and then download its `content`. OpenAI has deprecated these operations.
example: |
  use openai_dialects::videos::{VideoRequest, VideoStatus};

  let request = VideoRequest::new("A paper boat drifts down a rainy street.").seconds("8");
  let video = client.videos().create(&request).await?;
  let video = client.videos().wait(&video.id, std::time::Duration::from_secs(900)).await?;
  if matches!(video.status, Some(VideoStatus::Completed)) {
      client.videos().content(&video.id).await?.save("boat.mp4").await?;
  }

resources:
  videos: Jobs that generate video clips, and the clips that they made.
  videos.characters: Named characters, each taken from a clip that you upload.

operations:
  CreateVideoCharacter: Uploads a clip, and stores the character in it under a name.
  GetVideoCharacter: Looks up a stored character's name, and when it was made.
  RetrieveVideoContent:
    $: Downloads a finished clip, or a preview image of it.
    variant: Asks for a thumbnail or a sprite sheet instead. Unset, you get the MP4.
  createVideo: Starts a job that makes a clip from a prompt. The clip is not in the reply, so `wait` and then fetch its `content`.
  DeleteVideo: Removes a job and its files for good. The job must have completed or failed.
  CreateVideoEdit: Starts a job that changes a clip as a prompt says. The result is a new video, with its own id.
  CreateVideoExtend: Starts a job that continues a finished clip. The result is the old and the new footage joined.
  ListVideos: Lists the project's recent video jobs, with how far each has come.
  CreateVideoRemix: Starts a job that makes a variation of a finished clip from a new prompt.
  GetVideo: Looks up a job's status and progress. `content` downloads the clip.

types:
  VideoCharacterRequest:
    $: A clip to take a character from, and the name to store it under.
    video: Footage of the character, from memory, a path or a reader.
    name: A label for people to know the character by. Calls go by its id.
  VideoCharacter:
    $: A character that the server has taken from an uploaded clip.
    id: Keep it for `videos().characters().retrieve`, since no call lists the characters.
    name: The label that it was given when its clip was uploaded.
  VideoContentVariant:
    $: Which of a finished video's files to download.
    video: The clip itself, as MP4.
    thumbnail: One still image, as a preview.
    spritesheet: Many small frames in one image.
  VideoRequest:
    $: A clip to generate, sent as a form so that a reference file can go with it.
    model: Which video model renders it, such as `sora-2-pro`. Unset, it is `sora-2`.
    prompt: What the clip should show, in up to 32,000 characters.
    input_reference: An image to guide the clip, sent as a file or named by its URL or id.
    seconds: How long the clip runs. Unset, it is 4 seconds.
    size: The frame's width and height in pixels. Unset, it is the upright `720x1280`.
  VideoInputReference: What guides a new clip, either a file to send or a pointer to an image.
  VideoImageReference:
    $: Points to an image that guides a new clip. Set one of its two fields, not both.
    image_url: The image's full web address, or its bytes in a Base64 `data:` URL. It excludes `file_id`.
    file_id: An uploaded image, by its id from `files().create`. It excludes `image_url`.
  VideoSeconds: How many seconds of footage to generate. The number is sent as text.
  VideoSize: A clip's frame in pixels, width first, so `720x1280` is upright.
  VideoJsonRequest:
    $: A clip to generate, sent as JSON, for when there is no file to upload.
    $like: VideoRequest
    input_reference: An image to guide the clip, by its URL or id. To send the file itself, use `videos().create`.
  Video:
    $: A job that generates a clip, with its progress. The footage is downloaded apart.
    id: Pass it to `videos().wait` to follow the job, and then to `content` for the clip.
    model: The model that renders it, which is the server's default if the request named none.
    status: The clip can be downloaded once this is `completed`.
    progress: A rough percentage of the work done, for a progress bar. Go by `status` to know that it has ended.
    completed_at: When the rendering finished, in Unix seconds. Absent until then.
    expires_at: When its files stop being downloadable, in Unix seconds. Save the clip before then.
    prompt: The text that the job was started with, given back for reference.
    size: The frame's width and height in pixels.
    seconds: The clip's length, as text. For an extension it counts the original footage too.
    remixed_from_video_id: The video that `videos().remix` started from. Absent unless this is a remix.
    error: Why the job failed. Absent if nothing has gone wrong.
  VideoStatus:
    $: How far a video job has come.
    queued: Accepted, but rendering has not begun.
    completed: The clip is ready to download.
    failed: No clip was made, and the job's `error` says why.
  VideoError:
    $: Why a video job failed.
    code: A short name for the kind of failure, for a program to branch on.
    message: The cause in words, for a log or a person.
    param: The request's field that was at fault.
    type: The kind of error that it began as.
    headers: The headers that came with the error, such as `Retry-After`.
    misalignment: Why the response was blocked for what the model was about to do.
  VideoDeleted:
    $: Confirms that a video and its files were removed.
    id: The video that the call named, which can no longer be downloaded.
  VideoEditRequest:
    $: A change to make to a clip, sent as a form so that the clip can be uploaded with it.
    video: The clip to start from, either a file of yours or a finished job.
    prompt: What should change in the clip, in up to 32,000 characters.
  VideoEditInput: The clip to edit, as a file to send or as the id of a finished job.
  VideoReference:
    $: Names a clip that the server has already generated.
    id: The `id` of a `Video` whose status is `completed`.
  VideoEditJsonRequest:
    $: A change to make to a generated clip, sent as JSON.
    $like: VideoEditRequest
    video: The finished job to start from. To edit a file of your own, use `videos().edit`.
  VideoExtendRequest:
    $: A continuation of a clip, sent as a form so that the clip can be uploaded with it.
    video: The clip to continue, either a finished job or a file of yours.
    prompt: What happens in the added footage, in up to 32,000 characters.
    seconds: How much footage to add, not the total. Here `16` and `20` are accepted too, given as strings.
  VideoExtendInput: The clip to continue, as the id of a finished job or as a file to send.
  VideoExtendJsonRequest:
    $: A continuation of a generated clip, sent as JSON.
    $like: VideoExtendRequest
    video: The finished job to continue. To extend a file of your own, use `videos().extend`.
  VideoList:
    $: One page of the project's video jobs.
    data: This page's jobs, without their footage. `videos().content` downloads that.
    first_id: The id of this page's first job. This list pages only forwards, from `last_id`.
  VideoRemixRequest:
    $: The new prompt for a variation of a finished clip.
    prompt: How the variation should differ. The clip to start from is the call's other argument.
