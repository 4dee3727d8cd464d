#include "sim/lesson/formula.h"

#include "base/number.h"
#include "base/trig.h"
#include "sim/lesson/functions.h"

#include <string.h>

#define DIGITS "0123456789"

enum {
    MOST_NESTING = 32,
    // Each level of nesting holds at most two arguments back.
    STACK_SIZE = FORMULA_MOST_VALUES + 2 * MOST_NESTING + 2
};

enum {
    BINDS_COMPARISON = 1,
    BINDS_SUM,
    BINDS_PRODUCT,
    BINDS_POWER
};

typedef struct Parser {
    Program *program;
    const FormulaScope *scope;
    const char *next;
    int nesting;
    Error *error;
} Parser;

static bool is_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
           (unsigned char)letter > 0x7f;
}

static size_t name_length(const char *text) {
    size_t length = 0;
    while (is_letter(text[length]) ||
           (length > 0 && text[length] && strchr(DIGITS ".", text[length]))) {
        length++;
    }
    return length;
}

static size_t number_length(const char *text) {
    size_t length = strspn(text, DIGITS ".");
    if (length > 0 && (text[length] == 'e' || text[length] == 'E')) {
        size_t digits = length + 1 + (text[length + 1] == '-' || text[length + 1] == '+');
        length =
            strspn(text + digits, DIGITS) > 0 ? digits + strspn(text + digits, DIGITS) : length;
    }
    return length;
}

bool formula_is_name(const char *text) {
    size_t length = name_length(text);
    return length > 0 && length < FORMULA_NAME_SIZE && text[length] == '\0' && !strchr(text, '.') &&
           strcmp(text, "pi") != 0;
}

static bool take(Parser *parser, const char *sign) {
    parser->next += strspn(parser->next, " \t\n");
    bool is_there = strncmp(parser->next, sign, strlen(sign)) == 0;
    parser->next += is_there ? strlen(sign) : 0;
    return is_there;
}

static bool expected(Parser *parser, const char *what) {
    return parser->next[0] == '\0'
               ? error_set(parser->error, "expected %s at the end", what)
               : error_set(parser->error, "expected %s before \"%.60s\"", what, parser->next);
}

static bool emit(Parser *parser, Operation operation) {
    Program *program = parser->program;
    if (program->count == PROGRAM_MOST_OPERATIONS) {
        return error_set(parser->error, "the formulas are past the limit of %d terms in all",
                         PROGRAM_MOST_OPERATIONS);
    }
    program->operations[program->count++] = operation;
    return true;
}

static bool emit_call(Parser *parser, const char *name) {
    int index = function_find(name);
    int memory = parser->program->memories;
    if (formula_functions[index].follow) {
        if (!parser->scope || !parser->scope->has_run) {
            return error_set(parser->error, "%s needs a run, which has not begun here", name);
        }
        if (parser->program->memories++ == PROGRAM_MOST_MEMORIES) {
            return error_set(parser->error, "the limit is %d functions of the run in all",
                             PROGRAM_MOST_MEMORIES);
        }
    }
    return emit(parser, (Operation){CALL, (int16_t)index, (int16_t)memory});
}

static bool parse_binding(Parser *parser, int least);

static bool parse_call(Parser *parser, const char *name) {
    int index = function_find(name);
    if (index < 0) {
        return error_set(parser->error, "there is no function %s; the nearest is %s", name,
                         function_nearest(name));
    }
    int arity = formula_functions[index].arity;
    for (int i = 0; i < arity; i++) {
        if (!parse_binding(parser, BINDS_COMPARISON)) {
            return false;
        }
        if (!take(parser, i + 1 < arity ? "," : ")")) {
            return strchr(",)", parser->next[0]) && parser->next[0]
                       ? error_set(parser->error, "%s takes %d value%s", name, arity,
                                   arity == 1 ? "" : "s")
                       : expected(parser, "an operator or )");
        }
    }
    return emit_call(parser, name);
}

static bool parse_name(Parser *parser, const char *name) {
    int variable = 0;
    if (take(parser, "(")) {
        return parse_call(parser, name);
    }
    if (strcmp(name, "pi") == 0) {
        return emit(parser, (Operation){PUSH_NUMBER, .number = PI});
    }
    if (!parser->scope) {
        return error_set(parser->error, "\"%s\" is not a number", name);
    }
    return parser->scope->find(parser->scope->context, name, &variable, parser->error) &&
           emit(parser, (Operation){PUSH_VARIABLE, (int16_t)variable});
}

static bool parse_operand(Parser *parser) {
    if (take(parser, "-")) {
        return parse_binding(parser, BINDS_POWER) && emit_call(parser, "neg");
    }
    if (take(parser, "(")) {
        return parse_binding(parser, BINDS_COMPARISON) &&
               (take(parser, ")") || expected(parser, "an operator or )"));
    }
    char word[FORMULA_NAME_SIZE] = "";
    bool is_name = is_letter(parser->next[0]);
    size_t length = (is_name ? name_length : number_length)(parser->next);
    double number = 0;
    memcpy(word, parser->next, length < sizeof word ? length : 0);
    if (word[0] == '\0' || !(is_name || number_parse(word, &number))) {
        return expected(parser, "a number or a name");
    }
    parser->next += length;
    return is_name ? parse_name(parser, word)
                   : emit(parser, (Operation){PUSH_NUMBER, .number = number});
}

// An operand, with the operators after it that bind at least as tightly as `least`.
static bool parse_binding(Parser *parser, int least) {
    static const struct {
        const char *sign;
        int binds;
    } operators[] = {{"<=", BINDS_COMPARISON}, {">=", BINDS_COMPARISON}, {"<", BINDS_COMPARISON},
                     {">", BINDS_COMPARISON},  {"+", BINDS_SUM},         {"-", BINDS_SUM},
                     {"*", BINDS_PRODUCT},     {"/", BINDS_PRODUCT},     {"^", BINDS_POWER}};
    if (++parser->nesting > MOST_NESTING) {
        return error_set(parser->error, "it is nested past the limit of %d levels", MOST_NESTING);
    }
    bool is_good = parse_operand(parser);
    for (int i = 0; is_good && i < COUNT_OF(operators); i++) {
        int binds = operators[i].binds;
        if (binds >= least && take(parser, operators[i].sign)) {
            is_good = parse_binding(parser, binds + (binds != BINDS_POWER)) &&
                      emit_call(parser, operators[i].sign);
            i = -1;
        }
    }
    parser->nesting--;
    return is_good;
}

bool formula_compile(Program *program, const char *text, const FormulaScope *scope,
                     Formula *formula, Error *error) {
    Parser parser = {program, scope, text, .error = error};
    *formula = (Formula){.first = program->count};
    do {
        if (++formula->values > FORMULA_MOST_VALUES) {
            return error_set(error, "it has more than %d values", FORMULA_MOST_VALUES);
        }
        if (!parse_binding(&parser, BINDS_COMPARISON)) {
            return false;
        }
    } while (take(&parser, ","));
    formula->count = program->count - formula->first;
    return parser.next[0] == '\0' || expected(&parser, "an operator such as *");
}

static double call(const Operation *operation, const double *x, Memory *memories) {
    const Function *function = &formula_functions[operation->index];
    bool is_known = true;
    for (int i = 0; i < function->arity; i++) {
        is_known = is_known && !isnan(x[i]);
    }
    if (function->apply) {
        return is_known || function->takes_unknown ? function->apply(x) : NAN;
    }
    Memory *memory = &memories[operation->memory];
    if (is_known) {
        memory->value = function->follow(memory, x);
        memory->samples++;
        memcpy(memory->last, x, (size_t)function->arity * sizeof *x);
    }
    return memory->samples > 0 ? memory->value : NAN;
}

void formula_evaluate(const Program *program, Formula formula, const double *variables,
                      Memory *memories, double *values) {
    double stack[STACK_SIZE] = {0};
    int height = 0;
    for (int i = formula.first; i < formula.first + formula.count; i++) {
        const Operation *operation = &program->operations[i];
        double value = operation->number;
        if (operation->type == CALL) {
            height -= formula_functions[operation->index].arity;
            value = call(operation, &stack[height], memories);
        } else if (operation->type == PUSH_VARIABLE) {
            value = variables[operation->index];
        }
        stack[height++] = isfinite(value) ? value : NAN;
    }
    memcpy(values, stack, (size_t)formula.values * sizeof *values);
}
