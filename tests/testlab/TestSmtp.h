#pragma once

#include "tests/testlab/Testing.h"

#include <QProcess>
#include <QTemporaryDir>

namespace gpudesk {

/// A real SMTP server on loopback (aiosmtpd), with a certificate of its own and a login.
class TestSmtp
{
public:
    static constexpr auto password = "tajne hasło";

    /// Decoded by the server.
    struct Mail
    {
        QStringList recipients;
        QMultiMap<QString, QString> headers;
        QString body;
        QString raw;

        QString subject() const { return headers.value("Subject"); }
    };

    /// "starttls", "smtps" or "plain"
    explicit TestSmtp(QString security = "starttls");
    ~TestSmtp();
    Q_DISABLE_COPY_MOVE(TestSmtp)

    /// On the same port as before.
    void start();
    void stop();

    /// A `[mail]` that works. Addresses are NAME@lab.test, and the administrator's is admins@lab.test.
    QString settings() const;
    /// Such as "certificate.pem" or "password".
    QString path(const QString &name) const { return m_folder.filePath(name); }
    /// With an answer such as "550 5.1.1 No such user". An empty one admits the address again.
    void refuse(const QString &address, const QByteArray &answer) const;

    QList<Mail> received() const;
    QList<Mail> receivedBy(const QString &address) const;
    bool hasSeenLogin() const;

private:
    QTemporaryDir m_folder;
    QString m_security;
    int m_port = 0;
    QProcess m_server;
};

} // namespace gpudesk
