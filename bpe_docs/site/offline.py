"""The service worker, with the list of files that it keeps."""

import hashlib
from pathlib import Path

from bpe_docs.site.assets import WEB, to_json

NOT_KEPT = ("sitemap.xml", "sitemap.xml.gz", "404.html", "licences.txt")


def write_service_worker(site: Path, runtime_folder: str) -> None:
    lab = f"{runtime_folder}/pyodide/"
    digest, files = hashlib.sha256(), []
    for path in sorted(site.rglob("*")):
        name = path.relative_to(site).as_posix()
        if path.is_file() and not name.startswith((lab, ".")) and name not in NOT_KEPT:
            digest.update(name.encode() + path.read_bytes())
            files.append(name.removesuffix("index.html") or "./")
    manifest = to_json({"version": digest.hexdigest()[:12], "files": files, "lab": lab})
    script = (WEB / "service-worker.js").read_text("utf-8")
    (site / "service-worker.js").write_bytes(f"const SITE = {manifest};\n{script}".encode())
