// This says what the type checker knows of a student's expressions. A remark about a trap has to
// agree with it.
import ts from 'typescript';

export type Kind =
  | 'array'
  | 'number'
  | 'string'
  | 'boolean'
  | 'promise'
  | 'function'
  | 'object'
  | 'nothing'
  | 'unknown';

const { Any, Unknown, Never, TypeParameter, NumberLike, StringLike, BooleanLike, VoidLike } =
  ts.TypeFlags;

export class Types {
  constructor(private readonly checker: ts.TypeChecker) {}

  kindOf(node: ts.Node): Kind {
    if (this.checker.getTypeAtLocation(node).flags & VoidLike) return 'nothing';
    const type = this.typeOf(node);
    const kinds = new Set(
      (type.isUnion() ? type.types : [type]).map((each) => this.kindOfType(each)),
    );
    return kinds.size === 1 ? [...kinds][0] : 'unknown';
  }

  is(node: ts.Node, kind: Kind): boolean {
    return this.kindOf(node) === kind;
  }

  /** With no type to go by, only a run can tell. */
  mayBe(node: ts.Node, kind: Kind): boolean {
    return [kind, 'unknown'].includes(this.kindOf(node));
  }

  /** This gives the name of the value's class, such as `Date`. */
  classOf(node: ts.Node): string | undefined {
    return this.is(node, 'array') ? 'Array' : this.typeOf(node).getSymbol()?.name;
  }

  isPrimitive(node: ts.Node): boolean {
    return this.is(node, 'number') || this.is(node, 'string');
  }

  /** This tells whether the value is known to have no such member. */
  lacks(node: ts.Node, member: string): boolean {
    if (this.is(node, 'unknown')) return false;
    const type = this.checker.getApparentType(this.typeOf(node));
    return !this.checker.getPropertyOfType(type, member) && !type.getStringIndexType();
  }

  /** This gives the kind of each member of the value, by its name. */
  membersOf(node: ts.Node): Map<string, Kind> {
    const members = this.checker.getApparentType(this.typeOf(node)).getProperties();
    return new Map(
      members.map((each) => [each.name, this.kindOfType(this.checker.getTypeOfSymbol(each))]),
    );
  }

  /**
   * This says how a collection of this type is asked for its size, such as `length` or `size()`.
   */
  sizeOf(node: ts.Node): string | undefined {
    const members = this.membersOf(node);
    const name = ['length', 'size', 'count'].find((each) => members.has(each));
    return name && (members.get(name) === 'function' ? `${name}()` : name);
  }

  /** This says how many arguments the called function takes at most. */
  arityOf(call: ts.CallExpression): number {
    const signatures = this.typeOf(call.expression).getCallSignatures();
    const counts = signatures.map(({ declaration }) =>
      declaration && !ts.hasRestParameter(declaration) ? declaration.parameters.length : Infinity,
    );
    return counts.length > 0 ? Math.max(...counts) : Infinity;
  }

  isDeclared(name: ts.Identifier): boolean {
    const meaning = ts.SymbolFlags.Value | ts.SymbolFlags.Alias;
    return !!this.checker.resolveName(name.text, name, meaning, false);
  }

  declarationOf(name: ts.Node): ts.Declaration | undefined {
    return this.checker.getSymbolAtLocation(name)?.valueDeclaration;
  }

  private typeOf(node: ts.Node): ts.Type {
    return this.checker.getNonNullableType(this.checker.getTypeAtLocation(node));
  }

  private kindOfType(type: ts.Type): Kind {
    if (
      type.flags & (Any | Unknown | Never | TypeParameter) &&
      !(type as { isThisType?: boolean }).isThisType
    )
      return 'unknown';
    if (type.flags & NumberLike) return 'number';
    if (type.flags & StringLike) return 'string';
    if (type.flags & BooleanLike) return 'boolean';
    if (this.checker.isArrayType(type) || this.checker.isTupleType(type)) return 'array';
    if (type.getCallSignatures().length > 0) return 'function';
    return type.getSymbol()?.name === 'Promise' ? 'promise' : 'object';
  }
}
