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

#[tokio::test]
async fn a_sign_in_page_does_not_replace_a_file_but_a_stored_page_does() {
    const REPORT: &str = "<html><h1>A design in the blog, in brief</h1></html>";
    const FORM: &str = "<html><input type=password></html>";
    const HELP: &str = "<title>Help</title><a href=/login>Log in</a> to reset your password.";
    let page =
        |text| FakeReply::new(200, text).header("content-type", "Text/HTML; charset=utf-8").split_at([9]);
    let ((server, client), other) = (openai(), server());
    let elsewhere = format!("{}/a", other.origin());
    for (location, reply, accept, saved) in [
        (None, page(FORM), "*/*", None),
        (None, page("<title>Sign In</title>"), "*/*", None),
        (Some("/users/sign_in"), page(REPORT), "*/*", None),
        (Some(&*elsewhere), page(REPORT), "*/*", None),
        (None, page("<title>Anmelden</title><input type='password'>"), "*/*", None),
        (None, page(HELP), "*/*", Some(HELP)),
        (None, page(REPORT), "*/*", Some(REPORT)),
        (Some("/storage/a"), page(REPORT), "*/*", Some(REPORT)),
        (Some(&*elsewhere), page(FORM).header("content-disposition", "attachment"), "*/*", Some(FORM)),
        (Some(&*elsewhere), FakeReply::new(200, FORM), "*/*", Some(FORM)),
        (Some(&*elsewhere), page(FORM), "text/html", Some(FORM)),
    ] {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "old").unwrap();
        if let Some(location) = location {
            server.reply(FakeReply::new(302, "").header("location", location));
        }
        let last = if location == Some(&*elsewhere) { &other } else { &server };
        last.reply(reply);
        let saving =
            async { client.files().content("f").header("accept", accept).await?.save(file.path()).await };
        let wanted = saved.map(|it| it.len() as u64).ok_or(ErrorKind::UnexpectedReply);
        assert_eq!(saving.await.map_err(|it| it.kind()), wanted, "{location:?}");
        assert_eq!(fs::read_to_string(&file).unwrap(), saved.unwrap_or("old"));
    }
}
