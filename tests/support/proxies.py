"""A real nginx in front of servers, and a real PgBouncer in front of PostgreSQL."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.programs import absent, need
from tests.support.waiting import eventually

_NGINX = """
daemon off; master_process off; pid {folder}/pid; error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
    uwsgi_temp_path {folder}; scgi_temp_path {folder};
    upstream outcomes {{ {servers} }}
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate {folder}/certificate.pem; ssl_certificate_key {folder}/key.pem;
        location / {{ return 404 "outside the prefix"; }}
        location {prefix}/ {{
            proxy_pass http://outcomes/;
            proxy_set_header Host $http_host;
            proxy_http_version 1.1;
            client_max_body_size 32m;
        }}
    }}
}}
"""
_PGBOUNCER = """
[databases]
* = host={postgres} user=outcomes
[pgbouncer]
unix_socket_dir = {folder}
listen_port = 5432
auth_type = any
pool_mode = transaction
default_pool_size = {connections}
max_client_conn = 500
server_round_robin = 1
server_login_retry = 1
"""


def daemon(name):
    """The path of a program that Debian keeps outside a user's PATH, or None."""
    return shutil.which(name, path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))


@contextmanager
def nginx(prefix, *servers):
    """The URL of a TLS proxy that sends what is under `prefix` to each of `servers` in turn."""
    program = daemon("nginx") or absent("nginx")
    with tempfile.TemporaryDirectory() as folder:
        certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
        certify += " -keyout key.pem -out certificate.pem"
        subprocess.run(
            [need("openssl"), *certify.split()], cwd=folder, check=True, capture_output=True
        )
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        listed = " ".join(f"server {each.url.removeprefix('http://')};" for each in servers)
        settings = Path(folder, "nginx.conf")
        settings.write_text(_NGINX.format(folder=folder, port=port, prefix=prefix, servers=listed))
        with _running([program, "-e", "stderr", "-p", folder, "-c", settings], Path(folder, "pid")):
            yield f"https://127.0.0.1:{port}{prefix}"


@contextmanager
def pgbouncer(postgres, url, connections=2):
    """The URL by which the database at `url` is reached through a pool in transaction mode."""
    program = daemon("pgbouncer") or absent("PgBouncer")
    with tempfile.TemporaryDirectory(prefix="pool-") as folder:
        settings = Path(folder, "pgbouncer.ini")
        settings.write_text(
            _PGBOUNCER.format(postgres=postgres.folder, folder=folder, connections=connections)
        )
        command = [program, "--quiet", settings]
        if os.geteuid() == 0:  # It refuses to run as root.
            shutil.chown(folder, "nobody")
            command += ["--user", "nobody"]
        with _running(command, Path(folder, ".s.PGSQL.5432")):
            yield url.replace(postgres.folder, folder)


@contextmanager
def _running(command, made_when_ready):
    with subprocess.Popen(command) as process:
        try:
            eventually(lambda: made_when_ready.exists() or process.poll() is not None)
            assert process.poll() is None, f"{command[0]} did not start"
            yield
        finally:
            process.kill()
