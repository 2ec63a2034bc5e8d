# goreleaser release --snapshot --clean
# builds the downloads into .build/downloads, and publishes nothing.
version: 2
project_name: crosslide
dist: .build/downloads

# A tagged commit takes its tag as the version. Any other is dev, and the program then shows its commit too.
snapshot:
  version_template: "{{ if eq .Summary .Tag }}{{ .Version }}{{ else }}dev{{ end }}"

before:
  hooks:
    - bash .ci/licences .build/THIRD-PARTY-LICENCES.txt

builds:
  - env: [CGO_ENABLED=0]
    goos: [windows, darwin, linux]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ['-s -w {{ if ne .Version "dev" }}-X main.releaseVersion={{ .Version }}{{ end }}']

archives:
  - name_template: 'crosslide_{{ .Version }}_{{ replace .Os "darwin" "macos" }}_{{ .Arch }}'
    wrap_in_directory: true
    formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - CHANGELOG.md
      - docs/*.md
      - docs/*.png
      - src: .build/THIRD-PARTY-LICENCES.txt
        strip_parent: true

checksum:
  name_template: checksums.txt

release:
  disable: true
