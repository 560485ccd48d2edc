#include "process/sandbox.h"

#include "storage/paths.h"

#include <QDir>
#include <QStandardPaths>

namespace steward {
namespace {

constexpr std::array systemFolders{"/usr",   "/etc",   "/opt", "/bin",  "/sbin", "/lib",
                                   "/lib32", "/lib64", "/nix", "/snap", "/sys",  "/home/linuxbrew/.linuxbrew"};

// Under the home folder. Each holds programs and libraries, and no login.
constexpr std::array toolchains{".asdf",
                                ".bun/bin",
                                ".cargo/bin",
                                ".deno/bin",
                                ".local/bin",
                                ".local/lib",
                                ".local/share/fnm",
                                ".local/share/mise",
                                ".local/share/uv/python",
                                ".local/share/uv/tools",
                                ".local/share/pipx",
                                ".nvm",
                                ".pyenv",
                                ".rbenv",
                                ".rustup",
                                ".sdkman/candidates",
                                ".volta",
                                "go/bin"};

// Readable by whoever runs the app as root.
constexpr std::array systemSecrets{"/etc/shadow",          "/etc/shadow-",       "/etc/gshadow",
                                   "/etc/gshadow-",        "/etc/ssh",           "/etc/ssl/private",
                                   "/etc/gitconfig",       "/etc/environment",   "/etc/apt/auth.conf",
                                   "/etc/apt/auth.conf.d", "/etc/NetworkManager"};

QStringList privatePaths()
{
    const Paths own = Paths::standard();
    QStringList paths{own.data, own.config, own.cache, "/run", "/proc"};
    for (const char *name : {".ssh", ".gnupg", ".aws", ".azure", ".kube", ".docker", ".claude", ".claude.json",
                             ".codex", ".config/gh", ".config/git", ".config/gcloud", ".git-credentials", ".gitconfig",
                             ".netrc", ".npmrc", ".pypirc", ".cargo/credentials.toml", ".local/share/keyrings"})
        paths << QDir::home().filePath(name);
    for (const char *name : {"GH_CONFIG_DIR", "CLAUDE_CONFIG_DIR", "CODEX_HOME", "SSH_AUTH_SOCK"})
        paths << qEnvironmentVariable(name);
    paths << QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/gh";
    paths.removeAll(QString());
    for (QString &path : paths) {
        if (QFileInfo::exists(path))
            path = QFileInfo(path).canonicalFilePath();
    }
    return paths;
}

bool holds(const QString &folder, const QString &path)
{
    return folder == "/" || (path + '/').startsWith(folder + '/');
}

QStringList systemView(bool network)
{
    QStringList arguments{"--dev", "/dev", "--proc", "/proc", "--tmpfs", "/tmp", "--tmpfs", "/var/tmp"};
    const auto hide = [&](const QString &path) {
        const QFileInfo info(path);
        if (info.isDir())
            arguments << "--tmpfs" << info.canonicalFilePath();
        else if (info.exists())
            arguments << "--dev-bind" << "/dev/null" << info.canonicalFilePath();
    };
    const auto isShown = [](const QString &path) {
        return std::ranges::any_of(systemFolders, [&](const char *folder) { return holds(folder, path); });
    };
    for (const char *folder : systemFolders)
        arguments << "--ro-bind-try" << folder << folder;
    for (const char *path : systemSecrets) {
        if (QFileInfo(path).isReadable() && isShown(QFileInfo(path).canonicalFilePath()))
            hide(path);
    }
    for (const QString &path : privatePaths()) {
        if (isShown(path))
            hide(path);
    }
    if (const QString resolver = QFileInfo("/etc/resolv.conf").canonicalFilePath(); network && !resolver.isEmpty())
        arguments << "--ro-bind" << resolver << resolver;
    if (QDir::homePath() != "/")
        arguments << "--tmpfs" << QDir::homePath();
    for (const char *name : toolchains)
        arguments << "--ro-bind-try" << QDir::home().filePath(name) << QDir::home().filePath(name);
    return arguments;
}

} // namespace

void Sandbox::inherit(const QStringList &names)
{
    for (const QString &name : names) {
        if (qEnvironmentVariableIsSet(qPrintable(name)))
            variables[name] = qEnvironmentVariable(qPrintable(name));
    }
}

void Sandbox::usePackageCache(const QString &cache, bool writable)
{
    mounts.append({cache, "/steward/packages", writable});
    for (const char *name :
         {"npm_config_cache", "YARN_CACHE_FOLDER", "COREPACK_HOME", "PIP_CACHE_DIR", "CARGO_HOME", "GOMODCACHE"})
        variables[name] = "/steward/packages/" + QString(name).toLower();
    variables["MAVEN_OPTS"] = "-Dmaven.repo.local=/steward/packages/maven";
    if (writable)
        variables["UV_CACHE_DIR"] = "/steward/packages/uv";
}

Result<> Sandbox::allowReading(const QString &path)
{
    const QString place = QDir::cleanPath(path.startsWith("~/") || path == "~" ? QDir::homePath() + path.mid(1) : path);
    const QString real = QFileInfo(place).canonicalFilePath();
    if (QDir::isRelativePath(place))
        return fail(Tr::tr("The sandbox can't be given “%1”: the path must start with / or ~/.").arg(path),
                    Tr::tr("Correct it, then run again."));
    if (real.isEmpty())
        return {}; // a teammate's toolchain
    for (const QString &secret : privatePaths()) {
        if (holds(real, secret) || holds(secret, real))
            return fail(Tr::tr("The sandbox may not read %1, since that would expose %2.").arg(path, secret),
                        Tr::tr("Use a folder that holds only the programs it needs."));
    }
    mounts.append({real, place});
    return {};
}

Command Sandbox::confine(Command command) const
{
    QStringList arguments{"--die-with-parent", "--new-session", "--unshare-user", "--uid", "1000", "--gid", "1000",
                          "--unshare-pid",     "--unshare-ipc", "--unshare-uts"};
    if (!network)
        arguments << "--unshare-net";
    arguments << systemView(network);
    for (const Mount &mount : mounts)
        arguments << (mount.writable ? "--bind" : "--ro-bind") << mount.source
                  << (mount.place.isEmpty() ? mount.source : mount.place);
    arguments << "--remount-ro" << "/" << "--chdir" << folder << "--" << command.program << command.arguments;

    // A relative entry would let the checkout stand in for any program.
    QStringList path = qEnvironmentVariable("PATH", "/usr/bin:/bin").split(':');
    path.removeIf([](const QString &entry) { return !entry.startsWith('/'); });
    Sandbox whole = *this;
    whole.variables.insert({{"PATH", path.join(':')},
                            {"HOME", QDir::homePath()},
                            {"LANG", "C.UTF-8"},
                            {"TERM", "dumb"},
                            {"CI", "true"},
                            {"STEWARD_SANDBOX", "1"},
                            {"NO_COLOR", "1"},
                            {"PYTHONDONTWRITEBYTECODE", "1"}});
    whole.inherit({"TZ", "JAVA_HOME", "GOROOT", "RUSTUP_HOME", "PYENV_ROOT", "PYENV_VERSION"});
    if (network) {
        whole.inherit({"http_proxy", "https_proxy", "no_proxy", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY",
                       "SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE"});
    }
    command.environment = QProcessEnvironment();
    for (const auto &[name, value] : whole.variables.asKeyValueRange())
        command.environment.insert(name, value);
    command.program = "bwrap";
    command.arguments = arguments;
    return command;
}

Result<> checkSandbox()
{
    if (QStandardPaths::findExecutable("bwrap").isEmpty())
        return fail(Tr::tr("Nothing runs without the sandbox, and bubblewrap is not installed."),
                    Tr::tr("Install it with “sudo apt install bubblewrap”."));
    const Finished finished = TRY(execute(Sandbox().confine({.program = "true"})));
    if (!finished.ok())
        return fail(Tr::tr("Nothing runs without the sandbox, and it doesn't start: %1.").arg(finished.complaint()),
                    Tr::tr("Allow unprivileged user namespaces: see the sysctl settings user.max_user_namespaces and "
                           "kernel.apparmor_restrict_unprivileged_userns, or your container's seccomp profile."));
    return {};
}

} // namespace steward
