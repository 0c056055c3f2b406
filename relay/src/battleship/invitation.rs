use std::net::SocketAddr;

use qrcodegen::{QrCode, QrCodeEcc};
use shared::{Token, battleship::message::Invitation};

use crate::{app::App, network, web::Origin};

/// The code goes in the fragment, which no proxy logs and no link preview sends.
pub(super) fn new(app: &App, page: &Origin, code: Token) -> Invitation {
    let lan = || {
        let everywhere = app.address.ip().is_unspecified();
        let ip = network::lan_addresses()
            .into_iter()
            .next()
            .filter(|_| everywhere && page.is_loopback())?;
        SocketAddr::new(ip, app.address.port()).to_string().parse().ok()
    };
    let origin = app.options.public_url.clone().or_else(lan).unwrap_or_else(|| page.clone());
    let link = format!("{origin}/battleship#invite={code}");
    let qr =
        QrCode::encode_text(&link, QrCodeEcc::Medium).map_or_else(|_| Vec::new(), |qr| rows(&qr));
    Invitation { link, qr, local: origin.is_loopback() }
}

fn rows(qr: &QrCode) -> Vec<String> {
    let row = |y| (0..qr.size()).map(|x| if qr.get_module(x, y) { '1' } else { '0' }).collect();
    (0..qr.size()).map(row).collect()
}
