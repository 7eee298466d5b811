/*
 * Serves runs of a rewritten C or C++ program, as the toolkit's copies/copy.rs describes.
 *
 * It takes over before the program's globals are filled, and makes each run in a child. The two talk through files in
 * the working folder. Few functions of the system are called, since a learner's global may have taken a name like `read`.
 * A browser has no processes. It writes the request and reads the record itself, and starts the program anew for each run.
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <windows.h>
#elif !defined(__wasi__)
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include "prelude.h"

enum { ENDED_WELL, CRASHED, OUT_OF_FUEL, REACHED_OUT };
/* The child's exit status is this and one of those, if we end it. */
enum { OUR_STATUS = 100 };
enum { MOST_VARIABLES = 2048, MOST_PLACES = 16384, LONGEST_KEY = 256, LONGEST_WORD = 200 };
enum { LONGEST_VALUE = 50000, LONGEST_RECORD = 4 << 20, LONGEST_OUTPUT = 1 << 20 };
/* An array of one dimension shows at least this many items. So does one whose rows are as narrow as records. */
enum { LEAST_ITEMS = 400, WIDEST_RECORD = 8 };

typedef unsigned long long tally;

/* The request. */
int sj_edit;
static tally fuel, side, most_visits, window_start, window_end;
static char only[LONGEST_KEY], muted[MOST_PLACES + 2];

/* The run so far. */
static tally burnt, now, visits[MOST_PLACES], last_times[MOST_PLACES];
static int places, variables_held;
static FILE *record;
static sj_size recorded;
static struct {
    const char *key;
    sj_shape shape;
    /* As it was last recorded, or null. */
    char *text;
} variables[MOST_VARIABLES];

/* The value that is being written. */
static char value[LONGEST_VALUE + 2 * LONGEST_KEY];
static sj_size length;

int sj_is_full(void) { return length >= LONGEST_VALUE; }

static void put(char letter) {
    if (!sj_is_full()) value[length++] = letter;
}

static void put_all(const char *text) {
    while (*text) put(*text++);
}

static void begin_item(void) {
    char last = length ? value[length - 1] : '[';
    if (last != '[' && last != '{' && last != ':') put(',');
}

static const char *digits_of(tally number) {
    static char digits[24];
    char *first = digits + sizeof digits - 1;
    do *--first = (char)('0' + number % 10);
    while (number /= 10);
    return first;
}

void sj_number(long long number) {
    begin_item();
    if (number < 0) put('-');
    put_all(digits_of(number < 0 ? -(tally)number : (tally)number));
}

void sj_real(double real) {
    char text[40];
    snprintf(text, sizeof text, real - real == 0 ? "%.15g" : "\"%g\"", real);
    begin_item();
    put_all(text);
}

void sj_word(const char *word) {
    begin_item();
    put('"');
    for (int at = 0; at < LONGEST_WORD && word[at]; at++) {
        if (word[at] == '"' || word[at] == '\\') put('\\');
        put((unsigned char)word[at] < ' ' ? '?' : word[at]);
    }
    put('"');
}

/* A char may as well be a small number. */
void sj_letter(char letter) {
    const char word[] = {letter, 0};
    if (letter > ' ' && letter <= '~') sj_word(word);
    else sj_number(letter);
}

void sj_unknown(const void *item) {
    (void)item;
    begin_item();
    put_all("null");
}

void sj_open(char bracket) {
    begin_item();
    put(bracket);
}

void sj_key(const char *key) {
    sj_word(key);
    put(':');
}

void sj_close(char bracket) { put(bracket); }

/* Most of an array of fixed size is never used, so it is cut to what the input can need. */
static tally most_items(const sj_shape *shape) {
    tally long_list = side * side > LEAST_ITEMS ? side * side : (tally)LEAST_ITEMS;
    if (length > 0 || shape->rank > 2) return side;
    tally width = shape->rank == 2 && shape->sizes[2] ? shape->sizes[1] / shape->sizes[2] : 1;
    return width <= WIDEST_RECORD && width > 0 ? long_list / width : side;
}

void sj_show(sj_shape shape) {
    if (shape.rank == 0) {
        shape.show_item(shape.address);
        return;
    }
    tally most = most_items(&shape);
    tally count = shape.sizes[1] ? shape.sizes[0] / shape.sizes[1] : 0;
    sj_shape item = shape;
    item.rank--;
    memmove(item.sizes, item.sizes + 1, sizeof item.sizes - sizeof item.sizes[0]);
    sj_open('[');
    for (tally index = 0; index < count && index < most && !sj_is_full(); index++) {
        sj_show(item);
        item.address += shape.sizes[1];
    }
    sj_close(']');
}

sj_shape sj_shape_of(const volatile void *address, sj_shower show_item, int rank, sj_size whole, sj_size first,
                     sj_size second, sj_size third, sj_size fourth) {
    sj_shape shape = {(const char *)address, show_item, rank, {whole, first, second, third, fourth}};
    return shape;
}

sj_held sj_hold(int id, const char *key, sj_shape shape) {
    /* Any further variables share the last slot, which is never shown. */
    if (id >= MOST_VARIABLES - 1) id = MOST_VARIABLES - 1;
    else if (id >= variables_held) variables_held = id + 1;
    sj_held held = {id, variables[id].shape};
    variables[id].key = key;
    variables[id].shape = shape;
    return held;
}

void sj_drop(const sj_held *held) { variables[held->id].shape = held->hidden; }

static void write_numbers(const char *sign, tally first, tally second) {
    fputs(sign, record);
    fputs(digits_of(first), record);
    fputc(' ', record);
    fputs(digits_of(second), record);
    recorded += 16;
}

static void write_heading(int place) {
    write_numbers("@", now, (tally)place);
    fputc('\n', record);
}

/* Says whether it has changed. One that is out of sight or too long has no text. */
static int look_at(int id) {
    length = 0;
    if (variables[id].shape.address) sj_show(variables[id].shape);
    value[sj_is_full() ? 0 : length] = 0;
    if (strcmp(value, variables[id].text ? variables[id].text : "") == 0) return 0;
    free(variables[id].text);
    variables[id].text = strdup(value);
    return 1;
}

static void visit(int place) {
    if (place >= places) places = place + 1;
    visits[place]++;
    last_times[place] = now;
}

void sj_look(int place) {
    if (place >= MOST_PLACES) return;
    now++;
    visit(place);
    if (now < window_start || now >= window_end || muted[place] == '1') return;
    if (visits[place] > most_visits || recorded > LONGEST_RECORD) return;
    if (!only[0]) write_heading(place);
    for (int id = 0; id < variables_held; id++) {
        const char *key = variables[id].key;
        if (!key || (only[0] && strcmp(only, key) != 0) || !look_at(id)) continue;
        if (only[0]) write_heading(place);
        recorded += (sj_size)fprintf(record, "%s\t%s\n", key, value);
    }
}

int sj_at(int site, int first, int last) {
    if (sj_edit < 0 && site < MOST_PLACES) visit(site);
    return first <= sj_edit && sj_edit <= last;
}

static void finish_record(void) {
    for (int place = 0; place < places; place++) {
        if (!visits[place]) continue;
        write_numbers("#", (tally)place, visits[place]);
        fprintf(record, " %s\n", digits_of(last_times[place]));
    }
    fprintf(record, "=%s", digits_of(burnt));
    fflush(record);
}

static void end_as(int end) {
    finish_record();
    _Exit(OUR_STATUS + end);
}

void sj_burn(void) {
    if (++burnt >= fuel) end_as(OUT_OF_FUEL);
}

int sj_refuse(void) {
    end_as(REACHED_OUT);
    return 0;
}

const char *sj_checked_path(const char *path, const char *mode) {
    if (strpbrk(mode, "wa+") && (!path || path[0] == '.' || strpbrk(path, "/\\:"))) sj_refuse();
    return path;
}

/* Many programs that are written on Windows end with a pause. */
int sj_system(const char *command) {
    static const char *const harmless[] = {"pause", "PAUSE", "cls", "clear"};
    for (sj_size at = 0; command && at < sizeof harmless / sizeof *harmless; at++) {
        if (strcmp(command, harmless[at]) == 0) return 0;
    }
    return sj_refuse();
}

static void read_line(FILE *file, char *line, int room) {
    if (!fgets(line, room, file)) _Exit(1);
    line[strcspn(line, "\n")] = 0;
}

/* In the child. The program starts when this returns. */
static void begin_run(void) {
    FILE *request = fopen(".request", "rb");
    record = fopen(".record", "wb");
    if (!request || !record) _Exit(1);
    char numbers[LONGEST_KEY], *next = numbers;
    read_line(request, numbers, sizeof numbers);
    sj_edit = (int)strtol(next, &next, 10);
    tally *const fields[] = {&fuel, &side, &most_visits, &window_start, &window_end};
    for (sj_size at = 0; at < sizeof fields / sizeof *fields; at++) *fields[at] = strtoull(next, &next, 10);
    read_line(request, only, sizeof only);
    read_line(request, muted, sizeof muted);
    fclose(request);
    atexit(finish_record);
}

#ifdef __wasi__

__attribute__((constructor(101))) static void begin(void) {
    static char room[1 << 18];
    begin_run();
    setvbuf(record, room, _IOFBF, sizeof room);
}

/* There are no signals either, so the browser calls this. */
__attribute__((export_name("after_a_crash"))) void sj_after_a_crash(void) { finish_record(); }

#else

static void end_as_crashed(int number) {
    signal(number, SIG_DFL);
    end_as(CRASHED);
}

#ifdef _WIN32

static int is_a_child(void) { return getenv("SIMJUDGE_CHILD") != NULL; }

/* Gives the child's exit status. */
static int run_child(void) {
    static wchar_t path[32768];
    STARTUPINFOW start;
    PROCESS_INFORMATION child;
    DWORD status = 1;
    memset(&start, 0, sizeof start);
    start.cb = sizeof start;
    GetModuleFileNameW(NULL, path, sizeof path / sizeof *path);
    SetEnvironmentVariableW(L"SIMJUDGE_CHILD", L"1");
    if (!CreateProcessW(path, NULL, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child)) _Exit(1);
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    CloseHandle(child.hProcess);
    CloseHandle(child.hThread);
    return (int)status;
}

#else

static int has_forked;

static int is_a_child(void) { return has_forked; }

/* Gives the child's exit status. It returns in the child too. */
static int run_child(void) {
    int status = 0;
    pid_t child = fork();
    has_forked = child == 0;
    if (!has_forked && (child < 0 || waitpid(child, &status, 0) < 0)) _Exit(1);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}

#endif

static char contents[LONGEST_RECORD + LONGEST_OUTPUT];

/* Reads it into `contents`, and removes it. To write over a file is far slower than to make a new one. */
static sj_size take_file(const char *name, sj_size most) {
    FILE *file = fopen(name, "rb");
    if (!file) return 0;
    sj_size size = fread(contents, 1, most, file);
    fclose(file);
    unlink(name);
    return size;
}

static void make_file(const char *name, const char *start, const char *end) {
    unlink(name);
    FILE *file = fopen(name, "wb");
    if (!file) _Exit(1);
    fwrite(start, 1, (sj_size)(end - start), file);
    fclose(file);
}

/* The first three lines of a request are for us, and the rest is the input. The end of the requests ends this process. */
static void take_request(void) {
    char line[32];
    read_line(stdin, line, sizeof line);
    sj_size size = (sj_size)strtoul(line, NULL, 10);
    if (size >= sizeof contents || fread(contents, 1, size, stdin) != size) _Exit(1);
    char *input = contents;
    for (int lines = 0; lines < 3 && input < contents + size; input++) lines += *input == '\n';
    make_file(".request", contents, input);
    make_file(".stdin", input, contents + size);
}

static void reply(int status) {
    int end = status == 0 ? ENDED_WELL : CRASHED;
    if (status == OUR_STATUS + OUT_OF_FUEL || status == OUR_STATUS + REACHED_OUT) end = status - OUR_STATUS;
    sj_size size = take_file(".stdout", LONGEST_OUTPUT);
    if (size == LONGEST_OUTPUT || memchr(contents, 0, size)) {
        size = 0;
        if (end == ENDED_WELL) end = CRASHED;
    }
    fwrite(contents, 1, size, stdout);
    size = take_file(".record", sizeof contents);
    printf("%c%d %lu\n", 0, end, (unsigned long)size);
    fwrite(contents, 1, size, stdout);
    fflush(stdout);
}

__attribute__((constructor(101))) static void serve(void) {
#ifdef _WIN32
    if (!is_a_child()) {
        _setmode(_fileno(stdin), _O_BINARY);
        _setmode(_fileno(stdout), _O_BINARY);
    }
#endif
    int status = 0;
    while (!is_a_child()) {
        reply(status);
        take_request();
        status = run_child();
    }
    if (!freopen(".stdin", "r", stdin) || !freopen(".stdout", "w", stdout)) _Exit(1);
    begin_run();
    const int crashes[] = {SIGSEGV, SIGFPE, SIGILL, SIGABRT};
    for (sj_size at = 0; at < sizeof crashes / sizeof *crashes; at++) signal(crashes[at], end_as_crashed);
}

#endif
