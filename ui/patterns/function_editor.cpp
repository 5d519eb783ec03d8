#include "patterns/function_editor.h"

#include "conversions.h"
#include "gpu/user_code.h"
#include "main_window.h"
#include "theme.h"
#include "tools/toolbox.h"
#include "viewport/shared_easel.h"

#include <QCoreApplication>
#include <QFontDatabase>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QTextBlock>
#include <QTimer>

namespace spolvero {
namespace {

constexpr int pauseMilliseconds = 350;
constexpr int shownLines = 10;
constexpr qsizetype shownErrors = 3;
constexpr QColor errorInk(0xf0, 0x80, 0x78);
constexpr QColor errorGround(0x5a, 0x2c, 0x2c);

class FunctionEditor : public QPlainTextEdit {
    Q_DECLARE_TR_FUNCTIONS(FunctionEditor)

public:
    FunctionEditor(Form& form, MainWindow& window, CodeCheck check, Binding<std::string> code,
                   std::function<uint32_t()> owner)
        : m_form(form), m_window(window), m_check(check), m_code(std::move(code)), m_owner(std::move(owner)),
          m_numbers(new QWidget(this)) {
        QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        fixed.setPointSizeF(0.85 * font().pointSizeF());
        setFont(fixed);
        setFrameShape(NoFrame);
        setFixedHeight(shownLines * fontMetrics().lineSpacing() + 10);
        setTabStopDistance(2 * fontMetrics().horizontalAdvance(' '));
        setViewportMargins(numbersWidth(), 0, 0, 0);
        m_numbers->setGeometry(0, 0, numbersWidth(), height());
        m_numbers->installEventFilter(this);
        form.addWidget(this);
        m_errors = form.addHint({});
        m_errors->setStyleSheet("color: " + errorInk.name());
        m_errors->hide();
        m_pause.setSingleShot(true);
        m_pause.setInterval(pauseMilliseconds);
        connect(&m_pause, &QTimer::timeout, this, &FunctionEditor::compile);
        connect(this, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
        connect(this, &QPlainTextEdit::updateRequest, m_numbers, qOverload<>(&QWidget::update));
        connect(&form, &Form::refreshing, this, &FunctionEditor::followDocument);
        connect(&window.toolbox(), &Toolbox::applyingHeldWork, this, &FunctionEditor::compileIfWaiting);
        connect(&window.editor(), &Editor::opened, this, [this] { m_drafts.clear(); });
    }

    QLabel& errors() { return *m_errors; }

protected:
    void showEvent(QShowEvent* event) override {
        QPlainTextEdit::showEvent(event);
        m_pause.start();
    }

    void focusOutEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusOutEvent(event);
        compileIfWaiting();
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched != m_numbers || event->type() != QEvent::Paint)
            return QPlainTextEdit::eventFilter(watched, event);
        QPainter painter(m_numbers);
        painter.fillRect(m_numbers->rect(), colours::well);
        painter.setPen(colours::disabledText);
        painter.setFont(font());
        for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
            const double top = blockBoundingGeometry(block).translated(contentOffset()).top();
            if (top > height())
                break;
            painter.drawText(QRectF(0, top, numbersWidth() - 2, fontMetrics().height()), Qt::AlignRight,
                             QString::number(block.blockNumber() + 1));
        }
        return true;
    }

private:
    using Stored = std::pair<uint32_t, std::string>; ///< An owner, and its code as the document has it.

    int numbersWidth() const { return 3 * fontMetrics().horizontalAdvance('0'); }

    void followDocument() {
        const Stored stored{m_owner(), m_code.get()};
        if (stored == m_current)
            return;
        if (toPlainText() != toQString(m_current.second))
            m_drafts[m_current] = toPlainText();
        m_current = stored;
        const auto draft = m_drafts.extract(stored);
        setPlainText(draft ? draft.mapped() : toQString(stored.second));
    }

    void compileIfWaiting() {
        if (m_pause.isActive())
            compile();
    }

    void compile() {
        m_pause.stop();
        if (!isVisible())
            return;
        const std::string glsl = toPlainText().toStdString();
        std::optional<std::vector<CodeError>> errors;
        m_window.easel().use([&](Easel&) { errors = m_check(glsl); });
        if (!errors)
            return;
        showErrors(*errors);
        if (!errors->empty() || std::exchange(m_current.second, glsl) == glsl)
            return;
        m_code.set(glsl);
        Q_EMIT m_form.edited();
        Q_EMIT m_form.finished();
    }

    void showErrors(const std::vector<CodeError>& errors) {
        QStringList lines;
        QList<QTextEdit::ExtraSelection> marks;
        for (const CodeError& error : errors) {
            // Most likely the function is missing, and the description says what to define.
            if (error.line == 0) {
                lines << toQString(error.message).trimmed().section(": ", -1) << accessibleDescription();
                continue;
            }
            const int line = std::min(error.line, blockCount());
            lines << tr("Line %1: %2").arg(line).arg(toQString(error.message));
            QTextEdit::ExtraSelection& mark = marks.emplace_back();
            mark.cursor = QTextCursor(document()->findBlockByNumber(line - 1));
            mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            mark.format.setBackground(errorGround);
        }
        setExtraSelections(marks);
        m_errors->setText(lines.mid(0, shownErrors).join('\n'));
        m_errors->setVisible(!errors.empty());
    }

    Form& m_form;
    MainWindow& m_window;
    CodeCheck m_check;
    Binding<std::string> m_code;
    std::function<uint32_t()> m_owner;
    Stored m_current;
    std::map<Stored, QString> m_drafts;
    QWidget* m_numbers;
    QLabel* m_errors;
    QTimer m_pause;
};

} // namespace

void addFunctionEditor(Form& form, MainWindow& window, const Field& field, CodeCheck check,
                       const Binding<std::string>& code, const std::function<uint32_t()>& owner) {
    auto* editor = new FunctionEditor(form, window, check, code, owner);
    editor->setObjectName(field.name);
    editor->setAccessibleName(field.label);
    editor->setAccessibleDescription(field.tip);
    editor->setToolTip(plainToolTip(field.tip));
    editor->errors().setObjectName(field.name + "Errors");
}

} // namespace spolvero
