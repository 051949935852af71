//! Files on disk, as a call reads and writes them.

use std::fs;
use std::io::Write;

use futures_util::FutureExt;
use openai_dialects::files::FileRequest;
use openai_dialects::testing::FakeReply;
use openai_dialects::{ErrorKind, FileInput};
use serde_json::json;

use crate::support::*;

#[cfg(unix)]
#[tokio::test]
async fn saving_keeps_permissions_and_follows_a_link_even_to_nothing() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let ((server, client), folder) = (openai(), tempfile::tempdir().unwrap());
    server.respond_with(|_| FakeReply::new(200, "new"));
    let path = |name| folder.path().join(name);
    let mode = |name| fs::metadata(path(name)).unwrap().permissions().mode() & 0o777;
    for name in ["private", "usual"] {
        fs::write(path(name), "old").unwrap();
    }
    fs::set_permissions(path("private"), fs::Permissions::from_mode(0o600)).unwrap();
    symlink("target", path("link")).unwrap();
    for name in ["private", "link"] {
        client.files().content("f").await.unwrap().save(path(name)).await.unwrap();
    }
    assert_eq!((mode("private"), mode("target")), (0o600, mode("usual")));
    assert!(path("link").is_symlink());
    assert_eq!([path("private"), path("target")].map(|it| fs::read_to_string(it).unwrap()), ["new"; 2]);
}

#[test]
fn a_save_that_is_dropped_at_once_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        let (server, client) = openai();
        server.respond_with(|_| FakeReply::new(200, "new").stall_after(1));
        for polls in 0..60 {
            let mut saving = client.files().content("f").await.unwrap().save(folder.path().join("a"));
            for _ in 0..=polls % 6 {
                assert!((&mut saving).now_or_never().is_none());
                tokio::task::yield_now().await;
            }
        }
    });
    // This waits for the file operations that were under way.
    drop(runtime);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[tokio::test]
async fn a_file_that_changes_its_length_during_an_upload_is_an_io_error() {
    let changes: [fn(&mut fs::File); 2] = [|it| it.write_all(b"more").unwrap(), |it| it.set_len(3).unwrap()];
    for change in changes {
        let (server, file) = (server(), tempfile::NamedTempFile::new().unwrap());
        fs::write(&file, "0123456789").unwrap();
        let path = file.path().to_owned();
        // The hook runs once the file has been opened and measured.
        let client = builder(&server)
            .on_request(move |_, _| change(&mut fs::File::options().append(true).open(&path).unwrap()));
        let request = FileRequest::new(FileInput::path(file.path()), "batch");
        let error = client.build().unwrap().files().create(&request).await.unwrap_err();
        assert!(error.kind() == ErrorKind::Io && error.message().contains("changed while"), "{error}");
        assert!(server.requests().is_empty());
    }
}

#[tokio::test]
async fn an_error_with_a_200_is_no_video() {
    let (server, client) = openai();
    server.reply(FakeReply::json(json!({"error": {"code": "invalid_api_key", "message": "No"}})));
    assert_eq!(client.videos().content("v").await.unwrap_err().kind(), ErrorKind::Authentication);
}
