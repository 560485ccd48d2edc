#pragma once

#include "models/diff_document.h"

#include <functional>

namespace steward {

enum class Token : quint8 { Plain, Keyword, Type, String, Number, Comment, Function };

struct Span {
    quint16 start = 0;
    quint16 length = 0;
    Token token = Token::Plain;
};

// The spans of consecutive lines of one side.
struct ColourChunk {
    static constexpr int lines = 512;

    Side side = Before;
    std::vector<Span> spans;
    std::vector<quint32> ends; // for each line, where its spans end
};

// Reads both sides from their first line, so that colours are right inside long comments and strings.
// It blocks, and stops when `deliver` returns false.
void colour(const DiffDocument &document, const std::function<bool(ColourChunk)> &deliver);

} // namespace steward
