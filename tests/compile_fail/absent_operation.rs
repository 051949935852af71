// error: `Groq` does not serve POST /images/generations (`images.generate`)

use openai_dialects::{groq, images::ImageRequest};

pub fn draw(client: &groq::Client) {
    let _ = client.images().generate(&ImageRequest::new("A lighthouse"));
}
