#include "domain/test_files.h"

#include <QDir>
#include <QRegularExpression>

namespace steward {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

bool configuresChecks(const QString &path)
{
    static const QRegularExpression names(
        R"((^|/)((GNU)?makefile|justfile|Taskfile\.ya?ml|Rakefile|package\.json|composer\.json|deno\.jsonc?|conftest\.py|)"
        R"(sitecustomize\.py|noxfile\.py|(pytest|tox|mypy)\.ini|setup\.cfg|pyproject\.toml|\.?ruff\.toml|\.flake8|\.?pylintrc|)"
        R"(\.coveragerc|Cargo\.toml|\.cargo/config\.toml|CMakeLists\.txt|meson\.build|pom\.xml|build\.gradle(\.kts)?|)"
        R"(phpunit\.xml[\w.]*|tsconfig[\w.]*\.json|\.golangci\.\w+|\.rubocop\.yml|\.rspec|\.clang-tidy|\.npmrc|)"
        R"(\.(eslint|mocha|prettier|shellcheck|nyc|c8)(rc|ignore)[\w.]*|(jest|vitest|vite|eslint|playwright|karma|ava)\.(conf|setup)[\w.]*)$)",
        anyCase);
    return path.contains(names);
}

} // namespace

bool judgesCode(const QString &path)
{
    static const QRegularExpression tests(
        R"((^|[/_.-])(tests?|testing|testdata|fixtures?|snapshots?|mocks?|e2e|golden)([/_.-]|$)|(^|/)(specs?|t|\.?ci)/|)"
        R"([_.]spec\.\w+$|\.(snap|feature|bats)$|(?-i:[a-z](Tests?|Spec|IT)\.\w+$)|)"
        R"((^|[/_-])(checks?|lint|verify|ci|runtests?)([_-]\w+)?(\.(ba)?sh)?$)",
        anyCase);
    return path.contains(tests) || configuresChecks(path);
}

QStringList scriptsRunBy(const QString &command)
{
    static const QRegularExpression script(
        R"((?:^|[\s;&|("'@])(?:(?:(?:ba|z|da)?sh|source|\.|python[\d.]*|node|ruby|perl|php|tsx)\s+(?:-\S+\s+)*["']?|(?=\./))([\w./-]+)|)"
        R"((?:^|[\n;&|(@]|": ")\s*([\w.-]+/[\w./-]+))");
    QStringList paths;
    for (const auto &match : script.globalMatch(command))
        paths << QDir::cleanPath(match.captured(match.lastCapturedIndex()));
    return paths;
}

bool mayWeaken(const FileDiff &diff)
{
    static const QRegularExpression escape(R"(exit|skip|xfail|ignore|\.only\b|\|\||\breturn\b|\btrap\b|set \+)",
                                           anyCase);
    const QStringList lines = QString::fromUtf8(diff.after).split('\n');
    return configuresChecks(diff.path) || diff.newMode == FileMode::Absent || diff.binary ||
           std::ranges::any_of(diff.hunks, [&](const Hunk &hunk) {
               return hunk.removed > 0 || lines.mid(hunk.newStart - 1, hunk.added).join('\n').contains(escape);
           });
}

} // namespace steward
