use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
};

use super::soon;

/// A TCP peer whose every byte a test spells out.
pub(crate) struct Peer(pub(crate) TcpStream);

pub(crate) async fn listener() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap().to_string();
    (listener, address)
}

impl Peer {
    pub(crate) async fn accept(listener: &TcpListener) -> Self {
        Self::new(soon("a call", listener.accept()).await.unwrap().0)
    }

    pub(crate) async fn call(address: &str) -> Self {
        Self::new(TcpStream::connect(address).await.unwrap())
    }

    fn new(stream: TcpStream) -> Self {
        stream.set_nodelay(true).unwrap();
        Self(stream)
    }

    /// A closed connection shows at the next read.
    pub(crate) async fn send(&mut self, bytes: impl AsRef<[u8]>) {
        let _ = self.0.write_all(bytes.as_ref()).await;
    }

    pub(crate) async fn receives(&mut self, expected: &str) {
        let mut bytes = vec![0; expected.len()];
        soon(expected, self.0.read_exact(&mut bytes)).await.unwrap();
        assert_eq!(String::from_utf8_lossy(&bytes), expected);
    }

    /// Everything up to the close.
    pub(crate) async fn rest(&mut self) -> String {
        let mut bytes = Vec::new();
        let _ = soon("the close", self.0.read_to_end(&mut bytes)).await;
        String::from_utf8_lossy(&bytes).into()
    }
}
