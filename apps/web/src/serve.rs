//! Serving the site to this machine alone.

use std::net::Ipv4Addr;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

use crate::site::{PAGE, Site};

pub(crate) fn for_ever(site: &Site, port: u16) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|cause| {
        anyhow!("cannot serve on port {port}: {cause}; choose another with --port")
    })?;
    let port = server.server_addr().to_ip().map_or(port, |address| address.port());
    println!("Open http://localhost:{port}/ in a browser. Ctrl+C stops serving it.");
    for request in server.incoming_requests() {
        let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let path = if path.is_empty() { PAGE } else { path };
        let response = match site.files.get(path) {
            Some(bytes) => Response::from_data(bytes.clone()).with_header(content_type(path)),
            None => Response::from_string("There is no such file.").with_status_code(404),
        };
        // A browser may hang up at any time.
        request.respond(response).ok();
    }
    Ok(())
}

fn content_type(path: &str) -> Header {
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    Header::from_bytes("Content-Type", kind).expect("both are ASCII")
}
