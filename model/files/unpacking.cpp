#include "model/files/unpacking.hpp"

#include "model/base/error.hpp"

#include <zlib.h>
#include <zstd.h>

#include <new>

namespace tilescope {
namespace {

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

std::unique_ptr<ByteStream> inflating(std::string_view packed) {
    return std::make_unique<InflatingStream>(packed);
}

std::unique_ptr<ByteStream> unpackingZstd(std::string_view packed) {
    return std::make_unique<ZstdStream>(packed);
}

} // namespace tilescope
