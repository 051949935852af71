about: >-
  `generate` draws images from a prompt, and `edit` changes images that you upload or, as `edit_json`, name by URL or file id.
  Each `Image` in the reply is either base64, which `bytes()` decodes, or a link. OpenAI's GPT image models can also stream
  rough versions while they work, and many options apply only to them or only to DALL-E.
example: |
  use openai_dialects::images::ImageRequest;

  let request = ImageRequest::new("A woodcut of a heron in reeds").model("gpt-image-1").size("1024x1024");
  let reply = client.images().generate(&request).await?;
  for (number, image) in reply.data.iter().enumerate() {
      std::fs::write(format!("heron-{number}.png"), image.bytes()?)?;
  }

resources:
  images: Pictures that a model draws from a prompt, or makes from other pictures.

operations:
  createImageVariation: Draws new images that resemble a given one, with no prompt. Only `dall-e-2` can.
  createImageEdit: Changes or extends images as a prompt says.
  createImage: Draws images from a prompt.

fields:
  user: An id of your own for the end user, by which the vendor can trace abuse to one person.
  partial_images: The most rough versions to stream before the finished image. Fewer come if it is done sooner.
  output_compression: The compression level of a JPEG or WebP, from 0 to 100. It is for GPT image models, and not for PNG.
  input_fidelity: How hard the model tries to keep the look of the originals, faces above all. `gpt-image-1-mini` lacks it.
  moderation: How strictly a GPT image model's output is filtered. `low` lets more through.
  partial_image_index: Which rough version this is, from 0. Each is a whole picture that replaces the last.

types:
  InputFidelity: How hard a model tries to keep the style and features of the images that it is given, faces above all.
  ImageVariationRequest:
    $: An image for `dall-e-2` to draw variations of.
    image: The original, as a square PNG under 4 MB.
    model: OpenAI offers only `dall-e-2` for this.
    n: How many variations to draw. Each is an entry of the reply's `data`.
    response_format: Whether the images come as links, which last an hour, or as base64, which `bytes()` needs.
    size: Width and height in pixels. Variations are always square.
  ImageVariationResponseFormat:
    $: Whether variations come as links or inside the reply.
    $like: ImageResponseFormat
  ImageVariationSize: The width and height of a variation, in pixels.
  ImagesResponse:
    $: The reply to an image request, with the pictures and the settings that they were drawn with.
    created: When the images were made, in Unix seconds.
    data: The pictures, one unless `n` asked for more.
    background: Whether the images came out transparent or opaque, which tells what `auto` chose.
    output_format: The file format of the images, and so the extension to save them under.
    size: The width and height that were drawn, in pixels, which tells what `auto` chose.
    quality: The level that the images were drawn at, which tells what `auto` chose.
    usage: The tokens that the call took. DALL-E models report none.
    svg_usage: The tokens that went on writing an SVG.
    model: The model that made the image, perhaps as a dated snapshot.
    safety_identifier: A stable id for your user, by which abuse is traced.
  Image:
    $: One image, as base64 or as a URL.
    b64_json: The image file in base64, not JSON. `bytes()` decodes it. DALL-E sends it only if `response_format` asks.
    url: Where to download the image, for an hour at OpenAI. GPT image models never give one, and the client does not fetch it.
    revised_prompt: Your prompt as `dall-e-3` rewrote it before drawing.
    encrypted_edit_state: Send it back with this image to edit it further.
  ImagesResponseBackground: Whether the images of a reply have a transparent background.
  ImagesResponseOutputFormat: The file format of the images in a reply.
  ImagesResponseSize: The width and height of the images in a reply, in pixels.
  ImagesResponseQuality: The level of quality at which the images of a reply were drawn.
  ImageGenUsage:
    $: The tokens that an image call took.
    input_tokens: Tokens read, from the prompt and from any images that were sent.
    total_tokens: The sum of `input_tokens` and `output_tokens`.
    output_tokens: Tokens generated. A picture is counted in tokens too.
    output_tokens_details: How `output_tokens` divides between pictures and text.
    input_tokens_details: How `input_tokens` divides between the prompt's text and the images that were sent.
  ImageGenOutputTokensDetails:
    $: What the output tokens of an image call were spent on.
    image_tokens: The share of `output_tokens` that the pictures took.
    text_tokens: The share of `output_tokens` that was text and not picture.
  ImageGenInputUsageDetails:
    $: What the input tokens of an image call were made of.
    text_tokens: The share of `input_tokens` that the written prompt took.
    image_tokens: The share of `input_tokens` that the images to edit took.
  ImageEditRequest:
    $: Images to upload, and how to change them. To name them by URL or file id, use `ImageEditJsonRequest`.
    $like: ImageRequest
    image: The originals. GPT image models take 16 PNG, WebP or JPEG files under 50 MB each, and `dall-e-2` one square PNG under 4 MB.
    prompt: What the result should show, in up to 32,000 characters, or 1,000 for `dall-e-2`.
    mask: A PNG under 4 MB that is fully transparent where the first image may change. The two must be equal in size.
    model: At OpenAI, a GPT image model or `dall-e-2`. `dall-e-3` cannot edit.
    n: How many edited versions to draw. Each is an entry of the reply's `data`.
    response_format: Whether `dall-e-2` gives links, which last an hour, or base64. GPT image models always give base64.
    stream: Leave this unset, and call `images().edit_stream` for a stream.
    quality: How finely a GPT image model draws the result. `auto` leaves that to the server.
    markup: A transparent PNG, laid over the first image, that marks what to change.
    moderation: How strictly the edit is moderated.
    complexity: How much thought goes into planning the image, apart from its quality.
    encrypted_edit_state: The state that came with the image, which helps keep its details. Put that image first.
    frame_count: How many frames a GIF has, from 2 to 16. Unset, 9.
    frame_duration_ms: How long each frame of a GIF shows. Unset, 200 milliseconds.
    safety_identifier: A stable id for your user, by which abuse is traced.
    svg: The model that writes an SVG, where your organization may choose it.
  ImageEditInput: The file to edit, or several for a GPT image model to work from.
  ImageEditBackground:
    $: Whether an edit of uploaded images should have a transparent background.
    $like: ImageBackground
  ImageEditResponseFormat:
    $: Whether the edits of `dall-e-2` come as links or inside the reply.
    $like: ImageResponseFormat
  ImageEditOutputFormat: The file format to ask for in an edit of uploaded images. JPEG cannot be transparent.
  ImageEditQuality:
    $: How finely an edit of uploaded images is drawn.
    standard: The one level of `dall-e-2`. The others are for GPT image models.
    auto: The server picks the level.
  ImageEditJsonRequest:
    $: An edit of images that are named by URL or file id, for `images().edit_json`. DALL-E cannot take it.
    $like: ImageEditRequest
    model: At OpenAI, a GPT image model. `dall-e-2` edits only uploads, through `images().edit`.
    images: The originals, at most 16, each by its URL or its file id.
    mask: An image that marks where the original may change, by its URL or its file id.
    prompt: The change to make, or what the result should show.
    size: Width and height of the result in pixels, or `auto` to leave them to the model.
    stream: Leave this unset, and call `images().edit_json_stream` for a stream.
    previous_request_id: The request id of a stored edit to continue. With no `images`, its own are used.
    store: Keeps this edit, so that a later one can continue it.
    complexity: How much thought goes into planning the image, apart from its quality.
    encrypted_edit_state: The state that came with the image, which helps keep its details. Put that image first.
    frame_count: How many frames a GIF has, from 2 to 16. Unset, 9.
    frame_duration_ms: How long each frame of a GIF shows. Unset, 200 milliseconds.
    safety_identifier: A stable id for your user, by which abuse is traced.
    svg: The model that writes an SVG, where your organization may choose it.
  ImageReference:
    $: An image that is named and not uploaded. Set one of its two fields, never both.
    image_url: An absolute address that the server fetches, or a `data:` URL that holds the image in base64.
    file_id: The id that `files().create` gave the image, in place of `image_url`.
  ImageEditJsonQuality: How finely `edit_json` draws its result.
  ImageEditJsonInputFidelity: How hard `edit_json` tries to keep the look of the originals.
  ImageEditJsonSize: The width and height to ask of `edit_json`, in pixels.
  ImageEditJsonOutputFormat: The file format to ask of `edit_json`. JPEG cannot be transparent.
  ImageEditJsonModeration:
    $: How strictly the result of `edit_json` is filtered.
    $like: ImageModeration
  ImageEditJsonBackground:
    $: Whether the result of `edit_json` should have a transparent background.
    $like: ImageBackground
  ImageEditStreamEvent: One event of a streamed edit, either a rough version or the finished image.
  ImageEditPartialImageEvent:
    $: A rough version of an edit, to show while the model works.
    $like: ImageGenPartialImageEvent
  ImageEditPartialImageEventSize: The width and height in pixels that an unfinished edit is to have.
  ImageEditPartialImageEventQuality: The level of quality that an unfinished edit is to have.
  ImageEditPartialImageEventBackground: Whether an unfinished edit is to have a transparent background.
  ImageEditPartialImageEventOutputFormat: The file format that an unfinished edit is to have.
  ImageEditCompletedEvent:
    $: The finished image of a streamed edit.
    $like: ImageGenCompletedEvent
    model: The model that made the image, perhaps as a dated snapshot.
    safety_identifier: A stable id for your user, by which abuse is traced.
  ImageEditCompletedEventSize: The width and height of a streamed edit's result, in pixels.
  ImageEditCompletedEventQuality: The level of quality at which a streamed edit was drawn.
  ImageEditCompletedEventBackground: Whether a streamed edit's result has a transparent background.
  ImageEditCompletedEventOutputFormat: The file format of a streamed edit's result.
  ImagesUsage:
    $: The tokens that a streamed image call took.
    $like: ImageGenUsage
    output_tokens: What the generated picture counts as, in tokens.
  ImagesUsageInputTokensDetails:
    $: What the input tokens of a streamed image call were made of.
    $like: ImageGenInputUsageDetails
  ImageRequest:
    $: A prompt to draw, and how the images should come out.
    prompt: What to draw, in up to 32,000 characters for GPT image models, 4,000 for `dall-e-3` and 1,000 for `dall-e-2`.
    model: The image model's name. Unset, OpenAI uses the default, except with an option that only GPT image models take.
    n: How many images to draw. `dall-e-3` draws only one in a call.
    quality: How finely to draw. GPT image models take `low`, `medium` and `high`, and `dall-e-3` takes `standard` and `hd`.
    response_format: Whether DALL-E gives links, which last an hour, or base64. GPT image models do not take it, and always give base64.
    output_format: The file format of the images. Only GPT image models let you choose.
    stream: Leave this unset, and call `images().generate_stream` for a stream.
    size: Width and height in pixels, such as `1024x1024`. Most models take a few sizes, and `gpt-image-2` multiples of 16 within limits.
    background: Asks a GPT image model for a transparent or an opaque background. Transparency needs PNG or WebP.
    style: Whether `dall-e-3` draws dramatically or plainly. Other models do not take it.
    complexity: How much thought goes into planning the image, apart from its quality.
    frame_count: How many frames a GIF has, from 2 to 16. Unset, 9.
    frame_duration_ms: How long each frame of a GIF shows. Unset, 200 milliseconds.
    safety_identifier: A stable id for your user, by which abuse is traced.
    svg: The model that writes an SVG, where your organization may choose it.
  ImageQuality:
    $: How finely an image is drawn. `low`, `medium` and `high` are for GPT image models.
    standard: The ordinary level of `dall-e-3`, and the only one of `dall-e-2`.
    hd: The finer level of `dall-e-3`.
    auto: The server picks the level to suit the model.
  ImageResponseFormat:
    $: Whether the images of a DALL-E model come as links or inside the reply.
    url: As links, which OpenAI keeps alive for an hour.
    b64_json: As base64 in the reply, which `Image::bytes` decodes.
  ImageOutputFormat: The file format to ask of a GPT image model. JPEG cannot be transparent.
  ImageModeration:
    $: How strictly the output of a GPT image model is filtered.
    low: Lets more through than `auto`.
    auto: The ordinary filter.
  ImageBackground:
    $: Whether a new image should have a transparent background.
    transparent: Needs an `output_format` of `png` or `webp`.
    auto: The model decides.
  ImageStyle:
    $: The look that `dall-e-3` aims for.
    vivid: Dramatic, and larger than life.
    natural: Plainer, and closer to how things look.
  ImageGenStreamEvent: One event of a streamed drawing, either a rough version or the finished image.
  ImageGenPartialImageEvent:
    $: A rough version of a new image, to show while the model works.
    b64_json: The picture so far, as an image file in base64 that can be shown by itself.
    created_at: When the server made this event, in Unix seconds.
    size: The width and height in pixels that the finished image is to have, or `auto`.
    quality: The level that the finished image is to have, not that of this rough version.
    background: Whether the finished image is to be transparent or opaque, or `auto`.
    output_format: The file format that the request asked for, or the server's default.
  ImageGenPartialImageEventSize: The width and height in pixels that an unfinished image is to have.
  ImageGenPartialImageEventQuality: The level of quality that an unfinished image is to have.
  ImageGenPartialImageEventBackground: Whether an unfinished image is to have a transparent background.
  ImageGenPartialImageEventOutputFormat: The file format that an unfinished image is to have.
  ImageGenCompletedEvent:
    $: The finished image of a streamed drawing.
    b64_json: The finished image file in base64, not JSON. It replaces every rough version.
    created_at: When the server made this event, in Unix seconds.
    size: The width and height of the picture in `b64_json`, in pixels.
    quality: The level that the picture was drawn at.
    background: Whether the picture was drawn on a transparent or an opaque ground.
    output_format: The file format of `b64_json` once decoded, and so the extension to save it under.
    usage: The tokens that the call took. Rough versions carry no counts.
    model: The model that made the image, perhaps as a dated snapshot.
    safety_identifier: A stable id for your user, by which abuse is traced.
  ImageGenCompletedEventSize: The width and height of a streamed drawing's result, in pixels.
  ImageGenCompletedEventQuality: The level of quality at which a streamed image was drawn.
  ImageGenCompletedEventBackground: Whether a streamed drawing's result has a transparent background.
  ImageGenCompletedEventOutputFormat: The file format of a streamed drawing's result.
  ImageEditSvg:
    $: The model that writes an edited image's SVG.
    model: Which model.
    reasoning: How hard it thinks.
  ImageSvg:
    $: The model that writes a new image's SVG.
    model: Which model.
    reasoning: How hard it thinks.
  ImageEditModeration: How strictly an edit is moderated.
  SvgReasoning:
    $: How the model reasons that writes an SVG.
    effort: How hard it thinks.
