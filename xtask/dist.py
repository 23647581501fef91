"""Builds an archive and a Python wheel of the command and the shared libraries. `cargo xtask dist` runs it.

It is in Python because that language's standard library writes both formats, so xtask need not compile more.
"""

import argparse
import base64
import hashlib
import io
import json
import os
import platform
import stat
import subprocess
import sys
import tarfile
import tempfile
import time
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
DRIVER = "libclspec_icd.so"
SUMMARY = "An OpenCL driver for the CPU, and the clspec command"

# A package as `cargo metadata` describes it.
Package = dict[str, Any]


@dataclass(frozen=True)
class File:
    data: bytes
    mode: int = 0o644


# Files by their relative path.
Files = dict[str, File]


@dataclass(frozen=True)
class Contents:
    """What both the archive and the wheel hold."""

    version: str
    license: str
    commands: Files
    libraries: Files
    licenses: Files
    readme: File


def cargo(*arguments: str) -> str:
    command = [os.environ.get("CARGO", "cargo"), *arguments, "--locked"]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def target_names(packages: list[Package], kind: str) -> list[str]:
    return [target["name"] for package in packages for target in package["targets"] if kind in target["kind"]]


def third_party_licenses(selection: list[str], packages: list[Package]) -> File:
    """The licence files of every outside crate that the selected packages link."""
    tree = cargo("tree", *selection, "--edges=normal,no-proc-macro", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    sections = []
    for package in packages:
        name, version = package["name"], package["version"]
        if package["source"] is None or (name, f"v{version}") not in linked:
            continue
        sections.append(f"==== {name} {version}: {package['license']} ====\n".encode())
        for path in sorted(Path(package["manifest_path"]).parent.iterdir()):
            if path.is_file() and path.name.upper().startswith(("LICENSE", "COPYING", "COPYRIGHT", "NOTICE")):
                sections.append(path.read_bytes())
    return File(b"\n".join(sections))


def gather(built: Path | None) -> Contents:
    """Reads each command and shared library of the published packages from `built`, or else builds them."""
    metadata = json.loads(cargo("metadata", "--format-version=1", "--filter-platform=host-tuple"))
    published = [package for package in metadata["packages"] if package["source"] is None and package["publish"] != []]
    shipped = [package for package in published if target_names([package], "bin") or target_names([package], "cdylib")]
    selection = [f"--package={package['name']}" for package in shipped]
    if built is None:
        cargo("build", "--release", *selection)
        built = Path(metadata["target_directory"], "release")

    libraries = [f"lib{name}.so" for name in target_names(shipped, "cdylib")]
    licenses = {name: File((ROOT / name).read_bytes()) for name in ["LICENSE-APACHE", "LICENSE-MIT", "NOTICE"]}
    licenses["THIRD-PARTY"] = third_party_licenses(selection, metadata["packages"])
    return Contents(
        version=shipped[0]["version"],
        license=shipped[0]["license"],
        commands={name: File((built / name).read_bytes(), 0o755) for name in target_names(shipped, "bin")},
        libraries={name: File((built / name).read_bytes(), 0o755) for name in libraries},
        licenses=licenses,
        readme=File((ROOT / "docs/install.md").read_bytes()),
    )


def in_folder(folder: str, files: Files) -> Files:
    return {f"{folder}/{path}": file for path, file in files.items()}


def write_archive(contents: Contents, folder: Path) -> Path:
    name = f"clspec-{contents.version}-linux-{platform.machine()}"
    files = {
        **in_folder("bin", contents.commands),
        **in_folder("lib", contents.libraries),
        # Without a path, the file is right wherever the archive is unpacked.
        "etc/OpenCL/vendors/clspec.icd": File(f"{DRIVER}\n".encode()),
        **in_folder("licenses", contents.licenses),
        "README.md": contents.readme,
    }
    path = folder / f"{name}.tar.gz"
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        for member, file in in_folder(name, files).items():
            entry = tarfile.TarInfo(member)
            entry.size = len(file.data)
            entry.mode = file.mode
            entry.mtime = int(time.time())
            archive.addfile(entry, io.BytesIO(file.data))
    return path


def header_file(fields: dict[str, str], body: bytes = b"") -> File:
    header = "".join(f"{key}: {value}\n" for key, value in fields.items())
    return File(header.encode() + b"\n" + body)


def record_line(path: str, file: File) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(file.data).digest()).rstrip(b"=").decode()
    return f"{path},sha256={digest},{len(file.data)}\n"


def write_wheel(contents: Contents, folder: Path) -> Path:
    name = f"clspec-{contents.version}"
    # What is linked here runs with this glibc or a newer one.
    glibc = platform.libc_ver()[1].replace(".", "_")
    tag = f"py3-none-manylinux_{glibc}_{platform.machine()}"
    metadata = {
        "Metadata-Version": "2.4",
        "Name": "clspec",
        "Version": contents.version,
        "Summary": SUMMARY,
        "License-Expression": contents.license,
        "Requires-Dist": "pyopencl",
        "Description-Content-Type": "text/markdown",
    }
    wheel = {"Wheel-Version": "1.0", "Generator": "cargo xtask dist", "Root-Is-Purelib": "false", "Tag": tag}
    files = {
        # The loader in pyopencl's wheel reads the .icd files in its own folder, which is `$ORIGIN` to it.
        **in_folder("pyopencl/.libs", contents.libraries),
        "pyopencl/.libs/clspec.icd": File(f"$ORIGIN/{DRIVER}\n".encode()),
        **in_folder(f"{name}.data/scripts", contents.commands),
        **in_folder(f"{name}.dist-info/licenses", contents.licenses),
        f"{name}.dist-info/METADATA": header_file(metadata, contents.readme.data),
        f"{name}.dist-info/WHEEL": header_file(wheel),
    }
    record_path = f"{name}.dist-info/RECORD"
    record = "".join(record_line(path, file) for path, file in files.items()) + f"{record_path},,\n"
    files[record_path] = File(record.encode())

    path = folder / f"{name}-{tag}.whl"
    with zipfile.ZipFile(path, "w") as archive:
        for member, file in files.items():
            entry = zipfile.ZipInfo(member)
            entry.external_attr = (stat.S_IFREG | file.mode) << 16
            archive.writestr(entry, file.data, zipfile.ZIP_DEFLATED)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(prog="cargo xtask dist", description="Builds an archive and a Python wheel.")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write them to DIR [default: target/dist]")
    parser.add_argument("--built", type=Path, metavar="DIR", help="pack what is in DIR instead of a release build")
    arguments = parser.parse_args()
    if platform.system() != "Linux" or platform.libc_ver()[0] != "glibc":
        sys.exit("error: the archive and the wheel can be built only on Linux with glibc")

    out: Path = arguments.out or ROOT / "target/dist"
    try:
        contents = gather(arguments.built)
        out.mkdir(parents=True, exist_ok=True)
        # Neither file gets its name until both are whole.
        with tempfile.TemporaryDirectory(dir=out) as staging:
            for path in [write_archive(contents, Path(staging)), write_wheel(contents, Path(staging))]:
                print(path.replace(out / path.name))
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
