#include "model/files/unpacking.hpp"

#include "model/base/error.hpp"

#include <zlib.h>
#include <zstd.h>

#include <array>
#include <cstdint>
#include <new>

namespace tilescope {
namespace {

constexpr std::int8_t noDigit = -1, ignoredSign = -2;

constexpr std::array<std::int8_t, 256> base64Digits = [] {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<std::int8_t, 256> values{};
    values.fill(noDigit);
    for (std::size_t value = 0; value < digits.size(); ++value)
        values[static_cast<unsigned char>(digits[value])] = static_cast<std::int8_t>(value);
    for (const char sign : std::string_view(" \t\r\n="))
        values[static_cast<unsigned char>(sign)] = ignoredSign;
    return values;
}();

class InflatingStream final : public ByteStream {
public:
    explicit InflatingStream(std::string_view packed) {
        constexpr int eitherHeader = 32;
        if (inflateInit2(&stream_, MAX_WBITS + eitherHeader) != Z_OK)
            throw std::bad_alloc();
        end_.reset(&stream_);
        stream_.next_in = reinterpret_cast<const Bytef*>(packed.data());
        stream_.avail_in = static_cast<uInt>(packed.size());
    }

    std::size_t read(std::span<char> buffer) override {
        stream_.next_out = reinterpret_cast<Bytef*>(buffer.data());
        stream_.avail_out = static_cast<uInt>(buffer.size());
        while (status_ == Z_OK && stream_.avail_out > 0)
            status_ = inflate(&stream_, Z_NO_FLUSH);
        if (status_ != Z_OK && status_ != Z_STREAM_END)
            throw Error(stream_.msg != nullptr ? stream_.msg : "it is cut off");
        return buffer.size() - stream_.avail_out;
    }

private:
    z_stream stream_{};
    std::unique_ptr<z_stream, decltype(&inflateEnd)> end_{nullptr, inflateEnd};
    int status_ = Z_OK;
};

class ZstdStream final : public ByteStream {
public:
    explicit ZstdStream(std::string_view packed) : input_{packed.data(), packed.size(), 0} {
        if (!context_)
            throw std::bad_alloc();
    }

    std::size_t read(std::span<char> buffer) override {
        ZSTD_outBuffer output{buffer.data(), buffer.size(), 0};
        while (!ended_ && output.pos < output.size) {
            const std::size_t wanted = ZSTD_decompressStream(context_.get(), &output, &input_);
            if (ZSTD_isError(wanted) != 0)
                throw Error(ZSTD_getErrorName(wanted));
            ended_ = wanted == 0;
            if (!ended_ && input_.pos == input_.size && output.pos < output.size)
                throw Error("it is cut off");
        }
        return output.pos;
    }

private:
    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
    ZSTD_inBuffer input_;
    bool ended_ = false;
};

} // namespace

std::string fromBase64(std::string_view text) {
    std::string bytes;
    bytes.reserve(text.size() / 4 * 3);
    std::uint32_t bits = 0;
    int count = 0;
    for (const unsigned char sign : text) {
        if (base64Digits[sign] == noDigit)
            throw Error("it holds a sign that base64 does not use");
        if (base64Digits[sign] == ignoredSign)
            continue;
        bits = bits << 6 | static_cast<std::uint32_t>(base64Digits[sign]);
        count += 6;
        if (count >= 8) {
            count -= 8;
            bytes.push_back(static_cast<char>(bits >> count));
        }
    }
    return bytes;
}

std::unique_ptr<ByteStream> inflating(std::string_view packed) {
    return std::make_unique<InflatingStream>(packed);
}

std::unique_ptr<ByteStream> unpackingZstd(std::string_view packed) {
    return std::make_unique<ZstdStream>(packed);
}

} // namespace tilescope
