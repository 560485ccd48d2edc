#include "models/syntax_colours.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>

namespace steward {
namespace {

using KSyntaxHighlighting::Theme;

// Some grammars take time that grows with the square of a line's length.
constexpr qsizetype longestColoured = 2000;

Token tokenOf(Theme::TextStyle style)
{
    static const QHash<int, Token> tokens{{Theme::Keyword, Token::Keyword},       {Theme::ControlFlow, Token::Keyword},
                                          {Theme::Import, Token::Keyword},        {Theme::Preprocessor, Token::Keyword},
                                          {Theme::DataType, Token::Type},         {Theme::BuiltIn, Token::Type},
                                          {Theme::Attribute, Token::Type},        {Theme::Variable, Token::Type},
                                          {Theme::String, Token::String},         {Theme::Char, Token::String},
                                          {Theme::VerbatimString, Token::String}, {Theme::SpecialString, Token::String},
                                          {Theme::DecVal, Token::Number},         {Theme::BaseN, Token::Number},
                                          {Theme::Float, Token::Number},          {Theme::Constant, Token::Number},
                                          {Theme::SpecialChar, Token::Number},    {Theme::Comment, Token::Comment},
                                          {Theme::Documentation, Token::Comment}, {Theme::Annotation, Token::Comment},
                                          {Theme::CommentVar, Token::Comment},    {Theme::Function, Token::Function}};
    return tokens.value(style, Token::Plain);
}

class SideReader : public KSyntaxHighlighting::AbstractHighlighter {
public:
    ColourChunk nextChunk(const DiffDocument &document, Side side)
    {
        m_chunk = {side};
        for (const int end = std::min(m_line + ColourChunk::lines, document.lineCount(side)); m_line < end; ++m_line) {
            QString text = document.text(side, m_line);
            if (text.endsWith(u'␍'))
                text.chop(1);
            if (text.size() <= longestColoured)
                m_state = highlightLine(text, m_state);
            m_chunk.ends.push_back(quint32(m_chunk.spans.size()));
        }
        return m_chunk;
    }

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override
    {
        if (const Token token = tokenOf(format.textStyle()); token != Token::Plain)
            m_chunk.spans.push_back({quint16(offset), quint16(length), token});
    }

private:
    ColourChunk m_chunk;
    KSyntaxHighlighting::State m_state;
    int m_line = 0;
};

} // namespace

void colour(const DiffDocument &document, const std::function<bool(ColourChunk)> &deliver)
{
    static thread_local const KSyntaxHighlighting::Repository grammars;
    const KSyntaxHighlighting::Definition grammar = grammars.definitionForFileName(document.diff().path);
    if (!grammar.isValid())
        return;
    std::array<SideReader, 2> readers;
    for (SideReader &reader : readers)
        reader.setDefinition(grammar);
    for (int line = 0; line < std::max(document.lineCount(Before), document.lineCount(After));
         line += ColourChunk::lines) {
        for (const Side side : {After, Before}) {
            if (!deliver(readers.at(side).nextChunk(document, side)))
                return;
        }
    }
}

} // namespace steward
