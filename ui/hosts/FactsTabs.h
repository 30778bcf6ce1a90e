#pragma once

#include "core/inventory/HostSource.h"
#include "ui/hosts/HostView.h"
#include "ui/hosts/Meter.h"
#include "ui/hosts/SheetView.h"

namespace gpudesk {

/// A tab for a host's slow facts. It says how old they are, and offers to ask again.
class FactsTab : public QWidget
{
public:
    void setView(const HostView &view);

protected:
    FactsTab(HostSource &hosts, const QString &objectName);

    void setContent(std::initializer_list<LayoutItem> items);
    virtual void showFacts(const HostView &view) = 0;

private:
    QString m_host;
    Label *m_age = new Label("caption");
    Button *m_refresh = new Button(Tr::tr("Check again"), "refreshFacts", "link");
};

class SoftwareTab final : public FactsTab
{
public:
    explicit SoftwareTab(HostSource &hosts);

private:
    void showFacts(const HostView &view) override;

    SheetView *m_sheet = new SheetView("software");
    Label *m_modulesTitle = new Label("strong");
    Label *m_modules = new Label("", {}, Label::Overflow::Wrap);
};

class StorageTab final : public FactsTab
{
public:
    explicit StorageTab(HostSource &hosts);

private:
    struct Row
    {
        Label *path = new Label("strong", {}, Label::Overflow::Elide);
        Label *space = new Label;
        Meter *meter = new Meter(Tr::tr("Used"));
        Label *remark = new Label("caption", {}, Label::Overflow::Elide);
        QFrame *frame = makeFrame("card", makeColumn({makeRow({path, Stretch(), space}), meter, remark}, 7), 12);
    };

    void showFacts(const HostView &view) override;

    QVBoxLayout *m_column = makeColumn({}, 10);
    QList<Row> m_rows;
    Label *m_reminder = new Label("", scratchReminder(), Label::Overflow::Wrap);
};

class SystemTab final : public FactsTab
{
public:
    explicit SystemTab(HostSource &hosts);

private:
    void showFacts(const HostView &view) override { m_sheet->setSheet(systemSheet(view.snapshot)); }

    SheetView *m_sheet = new SheetView("system");
};

} // namespace gpudesk
