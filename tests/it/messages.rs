use openai_dialects::ErrorKind;
use openai_dialects::types::{ChatMessage, InputContent, InputItem, UserPart};
use serde_json::json;

#[test]
fn each_role_takes_one_call() {
    let chat = [ChatMessage::system("a"), ChatMessage::user("a"), ChatMessage::assistant("a")];
    let responses = [InputItem::system("a"), InputItem::user("a"), InputItem::assistant("a")];
    for ((message, item), role) in chat.iter().zip(responses).zip(["system", "user", "assistant"]) {
        assert_eq!(json!(message), json!({"role": role, "content": "a"}));
        assert_eq!(json!(item), json!({"type": "message", "role": role, "content": "a"}));
    }
    assert_eq!(
        json!(ChatMessage::tool("c", "a")),
        json!({"role": "tool", "tool_call_id": "c", "content": "a"})
    );
}

#[test]
fn media_come_from_a_url_bytes_or_a_path() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| {
        std::fs::write(folder.path().join(name), "abc").unwrap();
        folder.path().join(name)
    };
    let (png, pdf) = ("data:image/png;base64,YWJj", "data:application/pdf;base64,YWJj");
    let cases = [
        (json!(UserPart::image_url("http://localhost/a")), "/image_url/url", "http://localhost/a"),
        (json!(UserPart::image_bytes("abc", "image/png")), "/image_url/url", png),
        (json!(UserPart::image_path(file("a.PNG")).unwrap()), "/image_url/url", png),
        (json!(UserPart::audio_bytes("abc", "mp3")), "/input_audio/data", "YWJj"),
        (json!(UserPart::audio_path(file("a.WAV")).unwrap()), "/input_audio/format", "wav"),
        (json!(UserPart::file_path(file("a.pdf")).unwrap()), "/file/file_data", pdf),
        (json!(InputContent::image_path(file("a.png")).unwrap()), "/image_url", png),
        (json!(InputContent::file_bytes("abc", "a.pdf")), "/file_data", pdf),
    ];
    for (part, pointer, wanted) in cases {
        assert_eq!(part.pointer(pointer), Some(&json!(wanted)), "{part}");
    }
    assert_eq!(UserPart::image_path(file("a.txt")).unwrap_err().kind(), ErrorKind::InvalidRequest);
    assert_eq!(UserPart::image_path(folder.path().join("lost.png")).unwrap_err().kind(), ErrorKind::Io);
}
