#include "domain/dependencies.h"

#include <QRegularExpression>

namespace steward {
namespace {

// In the files that match, each `section` holds packages, whose names are the group of `entry`.
struct Manifest {
    const char *file;
    const char *section;
    const char *entry;
};

constexpr const char *whole = R"([\s\S]+)";
constexpr const char *tomlTable = R"(^\[[^\]\n]*(?:dependencies|packages)\][^\n]*+(?:\n(?!\[)[^\n]*+)*+)";

constexpr std::array manifests{
    Manifest{R"(^(package|composer)\.json$)", R"x("(?:\w*[dD]ependencies|require(?:-dev)?)"\s*:\s*\{[^}]*)x",
             R"x("([^"\n]+)"\s*:\s*")x"},
    Manifest{R"(^requirements.*\.(txt|in)$)", whole, R"(^\s*([A-Za-z][\w.-]*))"},
    Manifest{R"(^(Cargo\.toml|pyproject\.toml|Pipfile)$)", tomlTable, R"(^\s*([\w-]+)[\w.]*\s*=)"},
    Manifest{R"(^Cargo\.toml$)", whole, R"(^\[[^\]\n]*dependencies\.([\w-]+)\])"},
    Manifest{R"(^(pyproject\.toml|setup\.py)$)", R"((?:dependencies|requires?)\s*=\s*\[(?:"[^"]*"|'[^']*'|[^\]])*+)",
             R"([\[,\n]\s*["']([A-Za-z][\w.-]*))"},
    Manifest{R"(^go\.mod$)", whole, R"(^\s*(?:require\s+)?(\S+\.\S+)\s+v\d)"},
    Manifest{R"(^Gemfile$)", whole, R"(^\s*gem\s+["']([^"']+))"},
    Manifest{R"(^pom\.xml$)", R"(<dependency>[\s\S]*?</dependency>)", "<artifactId>([^<]+)"},
    Manifest{R"(^build\.gradle(\.kts)?$)", whole, R"((?:[iI]mplementation|api|Only)[ (]+["'][^:"']+:([^:"']+))"},
    Manifest{R"(\.csproj$)", whole, R"(<PackageReference\s+Include="([^"]+))"},
    Manifest{R"(^CMakeLists\.txt$)", whole, R"((?:find_package|FetchContent_Declare)\s*\(\s*([\w-]+))"},
};

} // namespace

QSet<QString> dependenciesIn(const QString &path, const QByteArray &content)
{
    QSet<QString> names;
    for (const Manifest &manifest : manifests) {
        if (!path.section('/', -1).contains(QRegularExpression(manifest.file)))
            continue;
        const QRegularExpression sections(manifest.section, QRegularExpression::MultilineOption);
        const QRegularExpression entries(manifest.entry, QRegularExpression::MultilineOption);
        for (const auto &section : sections.globalMatch(QString::fromUtf8(content))) {
            for (const auto &entry : entries.globalMatch(section.captured()))
                names << entry.captured(1);
        }
    }
    return names;
}

} // namespace steward
