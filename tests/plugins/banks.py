"""A certificate authority, and a stand-in on loopback that takes only its clients' certificates."""

import ssl
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PrivateFormat


class Issued:
    """A certificate and its key. With no issuer it is an authority's own."""

    def __init__(self, name, issuer=None, days=(-1, 365), key=None, is_authority=False):
        self.key = key or ec.generate_private_key(ec.SECP256R1())
        self.name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])
        start, self.end = (datetime.now(UTC).replace(microsecond=0) + timedelta(days=each) for each in days)
        signer = issuer or self
        builder = x509.CertificateBuilder(
            signer.name, self.name, self.key.public_key(), x509.random_serial_number(), start, self.end
        )
        builder = builder.add_extension(x509.BasicConstraints(is_authority or not issuer, None), True)
        builder = builder.add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False)
        self.certificate = builder.sign(signer.key, hashes.SHA256())
        self.pem = self.certificate.public_bytes(Encoding.PEM).decode()
        self.key_pem = self.key_as(PrivateFormat.PKCS8)
        self.bundle = self.key_pem + self.pem + (issuer.pem if issuer else "")

    def key_as(self, form, password=None):
        lock = serialization.BestAvailableEncryption(password) if password else serialization.NoEncryption()
        return self.key.private_bytes(Encoding.PEM, form, lock).decode()


class Bank(ThreadingHTTPServer):
    """Keeps in `charges` the name on the certificate of each charge's connection, and that connection's port."""

    def __init__(self, folder, authority, newest=ssl.TLSVersion.TLSv1_3):
        super().__init__(("127.0.0.1", 0), _Teller)
        (folder / "bank.pem").write_text(Issued("bank", authority).bundle)
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.tls.load_cert_chain(folder / "bank.pem")
        self.tls.load_verify_locations(cadata=authority.pem)
        self.tls.verify_mode, self.tls.maximum_version = ssl.CERT_REQUIRED, newest
        self.origin = f"https://127.0.0.1:{self.server_port}"
        self.charges, self.closed, self.keeps_alive = [], [], True
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def finish_request(self, request, client_address):
        with self.tls.wrap_socket(request.dup(), server_side=True, do_handshake_on_connect=False) as secured:
            try:
                secured.do_handshake()
            except ssl.SSLError:
                # Closing with bytes unread would send a reset, which can overtake the alert.
                while request.recv(4096):
                    pass
                return
            try:
                super().finish_request(secured, client_address)
            finally:
                self.closed.append(client_address[1])

    def handle_error(self, request, client_address):
        """The hub may hang up at any time."""

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Teller(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        [[(_, name)]] = self.connection.getpeercert()["subject"]
        self.server.charges.append((name, self.client_address[1]))
        self.send_response(200)
        self.send_header("Content-Length", "0")
        if not self.server.keeps_alive:
            self.send_header("Connection", "close")
        self.end_headers()

    def log_message(self, *_):
        pass
