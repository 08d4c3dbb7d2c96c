// `throw` and `catch` in the browser, where the compiler's C++ library comes without them.
//
// Clang is asked for Emscripten's scheme. Each call inside a `try` goes through the page, which
// catches what `unwind` throws and sets `__THREW__`. The program then asks which handler fits.

#define FROM_THE_PAGE(name) __attribute__((import_module("host"), import_name(#name))) name
#define FOR_THE_PAGE(name) __attribute__((export_name(#name))) name

// As `__shim_type_info` in libc++abi, which every type's `type_info` is.
struct Type {
    virtual ~Type();
    virtual void noop1() const;
    virtual void noop2() const;
    virtual bool can_catch(const Type *thrown, void *&object) const;
    const char *name;
};

// It lies just before the object that is thrown.
struct alignas(16) Exception {
    const Type *type;
    void *(*destroy)(void *);
    void *as_caught;   // the object, as the base class that its handler names
    Exception *outer;  // the one that was being handled before
    int handlers;
    bool rethrown;
};

static Exception *flying, *handled;
static int selector;

static Exception *header_of(void *object) { return static_cast<Exception *>(object) - 1; }

extern "C" {

[[noreturn]] void FROM_THE_PAGE(unwind)(const char *type_name);
[[noreturn]] void abort();
void *calloc(__SIZE_TYPE__, __SIZE_TYPE__);
void free(void *);

int __THREW__, __threwValue;
void FOR_THE_PAGE(set_threw)() { __THREW__ = 1; }
int getTempRet0() { return selector; }
void setTempRet0(int value) { selector = value; }
int llvm_eh_typeid_for(const Type *type) { return reinterpret_cast<int>(type); }

void *__cxa_allocate_exception(__SIZE_TYPE__ size) noexcept {
    return static_cast<Exception *>(calloc(1, sizeof(Exception) + size)) + 1;
}

void __cxa_free_exception(void *object) noexcept { free(header_of(object)); }

void __resumeException(void *object) {
    flying = header_of(object);
    unwind(flying->type->name);
}

void __cxa_throw(void *object, const Type *type, void *(*destroy)(void *)) {
    *header_of(object) = {type, destroy};
    __resumeException(object);
}

void __cxa_rethrow() {
    if (!handled) abort();
    handled->rethrown = true;
    __resumeException(handled + 1);
}

// The page asks this of each handler in turn. No type stands for `catch (...)`.
bool FOR_THE_PAGE(try_handler)(const Type *type) {
    void *object = flying + 1;
    if (type && !type->can_catch(flying->type, object)) return false;
    flying->as_caught = object;
    selector = reinterpret_cast<int>(type);
    return true;
}

void *FOR_THE_PAGE(begin_search)() {
    selector = 0;
    return flying + 1;
}

void *__cxa_get_exception_ptr(void *object) noexcept { return header_of(object)->as_caught; }

void *__cxa_begin_catch(void *object) noexcept {
    Exception *caught = header_of(object);
    if (!caught->handlers++) caught->outer = handled, handled = caught;
    caught->rethrown = false;
    return caught->as_caught;
}

void __cxa_end_catch() {
    Exception *caught = handled;
    if (--caught->handlers) return;
    handled = caught->outer;
    if (caught->rethrown) return;
    if (caught->destroy) caught->destroy(caught + 1);
    free(caught);
}

}
