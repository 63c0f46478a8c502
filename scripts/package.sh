#!/usr/bin/env bash
# package.sh BINARY FOLDER: the archive, the .deb (on Debian and its kin), the plugin SDK's crate, and their checksums.
source "$(dirname "$0")/lib.sh"

binary=${1:?usage: package.sh BINARY FOLDER}
mkdir -p "${2:?usage: package.sh BINARY FOLDER}"
out=$(cd "$2" && pwd)
version=$("$binary" --version | cut -d' ' -f2)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022

copy_manual() {
    mkdir -p "$1"
    (cd "$ROOT" && tar -cf - README.md CHANGELOG.md LICENSE docs plugins/*/README.md) | tar -xf - -C "$1"
}

archive() {
    local name=apipay-$version-$(rustc --print host-tuple)
    copy_manual "$work/$name"
    install -m 755 "$binary" "$work/$name/apipay"
    tar -czf "$out/$name.tar.gz" -C "$work" "$name"
}

deb() {
    local root=$work/deb from=$ROOT/deploy/debian libraries
    install -D -m 755 "$binary" "$root/usr/bin/apipay"
    install -D -m 644 -t "$root/lib/systemd/system" "$from/apipay.service"
    install -D -m 644 -t "$root/etc/apipay" "$from/apipay.toml"
    install -d -m 700 "$root/etc/apipay/secrets"
    install -D -m 755 -t "$root/DEBIAN" "$from/postinst" "$from/prerm"
    copy_manual "$root/usr/share/doc/apipay"
    echo /etc/apipay/apipay.toml >"$root/DEBIAN/conffiles"

    # dpkg-shlibdeps insists on a source package's folder.
    mkdir "$work/debian" && touch "$work/debian/control"
    libraries=$(cd "$work" && dpkg-shlibdeps -O "$root/usr/bin/apipay")
    cat >"$root/DEBIAN/control" <<CONTROL
Package: apipay
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: The ApiPay project
Section: net
Priority: optional
Installed-Size: $(du -sk "$root" | cut -f1)
Depends: ca-certificates, ${libraries#shlibs:Depends=}
Recommends: postgresql (>= 15)
Description: self-hosted payment hub
 A REST API for payments and refunds with signed webhooks, for many tenants.
 Each gateway is a sandboxed WebAssembly plugin.
CONTROL
    dpkg-deb --root-owner-group -Zgzip --build "$root" "$out" >/dev/null
}

crate() {
    (cd "$ROOT" && cargo package --quiet --package apipay-plugin-sdk --no-verify --allow-dirty --exclude-lockfile --target-dir "$work")
    cp "$work"/package/*.crate "$out"
}

archive
if have dpkg-shlibdeps; then deb; else echo "No .deb: that needs dpkg-dev, on Debian or Ubuntu" >&2; fi
crate
(cd "$out" && shasum -a 256 apipay* | tee SHA256SUMS)
