import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// node_modules/lru-cache/dist/esm/node/index.min.js
import { channel as e, tracingChannel as t } from "node:diagnostics_channel";
var n = e(`lru-cache:metrics`);
var r = t(`lru-cache`);
var i = typeof performance == `object` && performance && typeof performance.now == `function` ? performance : Date;
var a = () => n.hasSubscribers || r.hasSubscribers;
var o = Object.freeze({});
var s = /* @__PURE__ */ new Set();
var c = typeof process == `object` && process ? process : {};
var l = (e4, t2, n2, r2) => {
  typeof c.emitWarning == `function` ? c.emitWarning(e4, t2, n2, r2) : console.error(`[${n2}] ${t2}: ${e4}`);
};
var u = (e4) => !s.has(e4);
var d = (e4) => !!e4 && e4 === Math.floor(e4) && e4 > 0 && isFinite(e4);
var f = (e4) => d(e4) ? e4 <= 256 ? Uint8Array : e4 <= 2 ** 16 ? Uint16Array : e4 <= 2 ** 32 ? Uint32Array : e4 <= 2 ** 53 - 1 ? p : null : null;
var p = class extends Array {
  constructor(e4) {
    super(e4), this.fill(0);
  }
};
var m = class e2 {
  heap;
  length;
  static #e = false;
  static create(t2) {
    let n2 = f(t2);
    if (!n2) return [];
    e2.#e = true;
    let r2 = new e2(t2, n2);
    return e2.#e = false, r2;
  }
  constructor(t2, n2) {
    if (!e2.#e) throw TypeError(`instantiate Stack using Stack.create(n)`);
    this.heap = new n2(t2), this.length = 0;
  }
  push(e4) {
    this.heap[this.length++] = e4;
  }
  pop() {
    return this.heap[--this.length];
  }
};
var h = class e3 {
  #e;
  #t;
  #n;
  #r;
  #i;
  #a;
  #o;
  #s;
  get perf() {
    return this.#s;
  }
  ttl;
  ttlResolution;
  ttlAutopurge;
  updateAgeOnGet;
  updateAgeOnHas;
  allowStale;
  noDisposeOnSet;
  noUpdateTTL;
  maxEntrySize;
  sizeCalculation;
  noDeleteOnFetchRejection;
  noDeleteOnStaleGet;
  allowStaleOnFetchAbort;
  allowStaleOnFetchRejection;
  ignoreFetchAbort;
  staleFetchTimeout;
  backgroundFetchSize;
  #c;
  #l = 0;
  #u;
  #d;
  #f;
  #p;
  #m;
  #h;
  #g;
  #_;
  #v;
  #y;
  #b;
  #x;
  #S;
  #C;
  #w;
  #T;
  #E;
  #D;
  static unsafeExposeInternals(e4) {
    return { starts: e4.#x, ttls: e4.#S, autopurgeTimers: e4.#C, sizes: e4.#b, keyMap: e4.#d, keyList: e4.#f, valList: e4.#p, next: e4.#m, prev: e4.#h, get head() {
      return e4.#g;
    }, get tail() {
      return e4.#_;
    }, free: e4.#v, isBackgroundFetch: (t2) => e4.#G(t2), backgroundFetch: (t2, n2, r2, i2) => e4.#W(t2, n2, r2, i2), moveToTail: (t2) => e4.#Z(t2), indexes: (t2) => e4.#L(t2), rindexes: (t2) => e4.#R(t2), isStale: (t2) => e4.#M(t2) };
  }
  get max() {
    return this.#e;
  }
  get maxSize() {
    return this.#t;
  }
  get calculatedSize() {
    return this.#u;
  }
  get size() {
    return this.#c;
  }
  get fetchMethod() {
    return this.#a;
  }
  get memoMethod() {
    return this.#o;
  }
  get dispose() {
    return this.#n;
  }
  get onInsert() {
    return this.#r;
  }
  get disposeAfter() {
    return this.#i;
  }
  constructor(t2) {
    let { max: n2 = 0, ttl: r2 = 0, ttlResolution: a2 = 1, ttlAutopurge: o2, updateAgeOnGet: c2, updateAgeOnHas: p2, allowStale: h2, dispose: g, onInsert: _, disposeAfter: v, noDisposeOnSet: y, noUpdateTTL: b, maxSize: x = 0, maxEntrySize: S = 0, sizeCalculation: C, fetchMethod: w, memoMethod: T, noDeleteOnFetchRejection: E, noDeleteOnStaleGet: D, allowStaleOnFetchRejection: O, allowStaleOnFetchAbort: k, ignoreFetchAbort: A, staleFetchTimeout: j = 0, backgroundFetchSize: M = 1, perf: N } = t2;
    if (M !== 0 && !d(M)) throw TypeError(`backgroundFetchSize must be a nonnegative integer`);
    if (this.backgroundFetchSize = M, N !== void 0 && typeof N?.now != `function`) throw TypeError(`perf option must have a now() method if specified`);
    if (this.#s = N ?? i, n2 !== 0 && !d(n2)) throw TypeError(`max option must be a nonnegative integer`);
    let P = n2 ? f(n2) : Array;
    if (!P) throw Error(`invalid max value: ` + n2);
    if (this.#e = n2, this.#t = x, this.maxEntrySize = S === 0 ? this.#t : S, this.sizeCalculation = C, this.sizeCalculation) {
      if (!this.#t && !this.maxEntrySize) throw TypeError(`cannot set sizeCalculation without setting maxSize or maxEntrySize`);
      if (typeof this.sizeCalculation != `function`) throw TypeError(`sizeCalculation set to non-function`);
    }
    if (T !== void 0 && typeof T != `function`) throw TypeError(`memoMethod must be a function if defined`);
    if (this.#o = T, w !== void 0 && typeof w != `function`) throw TypeError(`fetchMethod must be a function if specified`);
    this.#a = w, this.#T = !!w, this.#d = /* @__PURE__ */ new Map();
    let F = [];
    if (F.length = n2, F.fill(void 0), this.#f = F, this.#p = F.slice(), this.#m = new P(n2), this.#h = new P(n2), this.#g = 0, this.#_ = 0, this.#v = m.create(n2), this.#c = 0, this.#u = 0, typeof g == `function` && (this.#n = g), typeof _ == `function` && (this.#r = _), typeof v == `function` ? (this.#i = v, this.#y = []) : (this.#i = void 0, this.#y = void 0), this.#w = !!this.#n, this.#D = !!this.#r, this.#E = !!this.#i, this.noDisposeOnSet = !!y, this.noUpdateTTL = !!b, this.noDeleteOnFetchRejection = !!E, this.allowStaleOnFetchRejection = !!O, this.allowStaleOnFetchAbort = !!k, this.ignoreFetchAbort = !!A, this.staleFetchTimeout = j, j !== 0 && !d(j)) throw TypeError(`staleFetchTimeout must be a positive integer if specified`);
    if (this.maxEntrySize !== 0) {
      if (this.#t !== 0 && !d(this.#t)) throw TypeError(`maxSize must be a positive integer if specified`);
      if (!d(this.maxEntrySize)) throw TypeError(`maxEntrySize must be a positive integer if specified`);
      if (this.#t !== 0 && this.maxEntrySize > this.#t) throw TypeError(`maxEntrySize cannot be larger than maxSize`);
      this.#N();
    }
    if (this.allowStale = !!h2, this.noDeleteOnStaleGet = !!D, this.updateAgeOnGet = !!c2, this.updateAgeOnHas = !!p2, this.ttlResolution = d(a2) || a2 === 0 ? a2 : 1, this.ttlAutopurge = !!o2, this.ttl = r2, r2 !== 0) {
      if (!d(r2)) throw TypeError(`ttl must be a positive integer if specified`);
      this.#O();
    }
    if (this.#e === 0 && this.ttl === 0 && this.#t === 0) throw TypeError(`At least one of max, maxSize, or ttl is required`);
    if (!this.ttlAutopurge && !this.#e && !this.#t) {
      let t3 = `LRU_CACHE_UNBOUNDED`;
      u(t3) && (s.add(t3), l(`TTL caching without ttlAutopurge, max, or maxSize can result in unbounded memory consumption.`, `UnboundedCacheWarning`, t3, e3));
    }
  }
  getRemainingTTL(e4) {
    return this.#d.has(e4) ? 1 / 0 : 0;
  }
  #O() {
    let e4 = new p(this.#e), t2 = new p(this.#e);
    this.#S = e4, this.#x = t2;
    let n2 = this.ttlAutopurge ? Array.from({ length: this.#e }) : void 0;
    this.#C = n2, this.#j = (n3, i3, a3 = this.#s.now()) => {
      t2[n3] = i3 === 0 ? 0 : a3, e4[n3] = i3, r2(n3, i3);
    }, this.#k = (n3) => {
      t2[n3] = e4[n3] === 0 ? 0 : this.#s.now(), r2(n3, e4[n3]);
    };
    let r2 = this.ttlAutopurge ? (e5, t3) => {
      if (n2?.[e5] && (clearTimeout(n2[e5]), n2[e5] = void 0), t3 && t3 !== 0 && n2) {
        let i3 = Math.min(t3 + 1, 2 ** 31 - 1), a3 = setTimeout(() => {
          this.#M(e5) ? (this.#Q(e5), n2[e5] = void 0) : r2(e5, o2(e5) || 1);
        }, i3);
        a3.unref && a3.unref(), n2[e5] = a3;
      }
    } : () => {
    };
    this.#A = (n3, r3) => {
      if (e4[r3]) {
        let o3 = e4[r3], s2 = t2[r3];
        n3.ttl = o3, n3.start = s2, n3.now = i2 || a2(), n3.remainingTTL = o3 - (n3.now - s2);
      }
    };
    let i2 = 0, a2 = () => {
      let e5 = this.#s.now();
      if (this.ttlResolution > 0) {
        i2 = e5;
        let t3 = setTimeout(() => i2 = 0, this.ttlResolution);
        t3.unref && t3.unref();
      }
      return e5;
    };
    this.getRemainingTTL = (e5) => {
      let t3 = this.#d.get(e5);
      return t3 === void 0 ? 0 : o2(t3);
    };
    let o2 = (n3) => {
      let r3 = e4[n3];
      if (!r3) return 1 / 0;
      let o3 = t2[n3];
      return r3 - ((i2 || a2()) - o3);
    };
    this.#M = (n3) => {
      let r3 = t2[n3], o3 = e4[n3];
      return !!o3 && (i2 || a2()) - r3 > o3;
    };
  }
  #k = () => {
  };
  #A = () => {
  };
  #j = () => {
  };
  #M = () => false;
  #N() {
    let e4 = new p(this.#e);
    this.#u = 0, this.#b = e4, this.#P = (t2) => {
      this.#u -= e4[t2], e4[t2] = 0;
    }, this.#I = (e5, t2, n2, r2) => {
      if (!d(n2)) {
        if (this.#G(t2)) return this.backgroundFetchSize;
        if (r2) {
          if (typeof r2 != `function`) throw TypeError(`sizeCalculation must be a function`);
          if (n2 = r2(t2, e5), !d(n2)) throw TypeError(`sizeCalculation return invalid (expect positive integer)`);
        } else throw TypeError(`invalid size value (must be positive integer). When maxSize or maxEntrySize is used, sizeCalculation or size must be set.`);
      }
      return n2;
    }, this.#F = (t2, n2, r2) => {
      if (e4[t2] = n2, this.#t) {
        let n3 = this.#t - e4[t2];
        for (; this.#u > n3; ) this.#V(true);
      }
      this.#u += e4[t2], r2 && (r2.entrySize = n2, r2.totalCalculatedSize = this.#u);
    };
  }
  #P = (e4) => {
  };
  #F = (e4, t2, n2) => {
  };
  #I = (e4, t2, n2, r2) => {
    if (n2 || r2) throw TypeError(`cannot set size without setting maxSize or maxEntrySize on cache`);
    return 0;
  };
  *#L({ allowStale: e4 = this.allowStale, once: t2 = true } = {}) {
    if (this.#c) {
      let n2 = this.#l, r2 = [], i2;
      for (let a2 = this.#_; this.#z(a2); ) {
        let o2 = false;
        if (t2 && (i2 === void 0 && n2 !== this.#l && (i2 = new Set(r2)), i2 === void 0 ? r2.push(a2) : i2.has(a2) ? o2 = true : i2.add(a2)), o2 || !e4 && this.#M(a2) || (yield a2), a2 === this.#g) break;
        a2 = this.#h[a2];
      }
    }
  }
  *#R({ allowStale: e4 = this.allowStale, once: t2 = true } = {}) {
    if (this.#c) {
      let n2 = this.#l, r2 = [], i2;
      for (let a2 = this.#g; this.#z(a2); ) {
        let o2 = false;
        t2 && (i2 === void 0 && n2 !== this.#l && (i2 = new Set(r2)), i2 === void 0 ? r2.push(a2) : i2.has(a2) ? o2 = true : i2.add(a2));
        let s2 = a2 === this.#_;
        if (o2 || !e4 && this.#M(a2) || (yield a2), a2 !== this.#_) a2 = this.#m[a2];
        else if (s2 || !t2) break;
        else a2 = this.#g;
      }
    }
  }
  #z(e4) {
    return e4 !== void 0 && this.#d.get(this.#f[e4]) === e4;
  }
  *entries() {
    for (let e4 of this.#L()) this.#p[e4] !== void 0 && this.#f[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield [this.#f[e4], this.#p[e4]]);
  }
  *rentries() {
    for (let e4 of this.#R()) this.#p[e4] !== void 0 && this.#f[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield [this.#f[e4], this.#p[e4]]);
  }
  *keys() {
    for (let e4 of this.#L()) {
      let t2 = this.#f[e4];
      t2 !== void 0 && !this.#G(this.#p[e4]) && (yield t2);
    }
  }
  *rkeys() {
    for (let e4 of this.#R()) {
      let t2 = this.#f[e4];
      t2 !== void 0 && !this.#G(this.#p[e4]) && (yield t2);
    }
  }
  *values() {
    for (let e4 of this.#L()) this.#p[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield this.#p[e4]);
  }
  *rvalues() {
    for (let e4 of this.#R()) this.#p[e4] !== void 0 && !this.#G(this.#p[e4]) && (yield this.#p[e4]);
  }
  [Symbol.iterator]() {
    return this.entries();
  }
  [Symbol.toStringTag] = `LRUCache`;
  find(e4, t2 = {}) {
    for (let n2 of this.#L()) {
      let r2 = this.#p[n2], i2 = this.#G(r2) ? r2.__staleWhileFetching : r2;
      if (i2 !== void 0 && e4(i2, this.#f[n2], this)) return this.#Y(this.#f[n2], t2);
    }
  }
  forEach(e4, t2 = this) {
    if (!this.#c) return;
    let n2 = this.allowStale, r2 = this.#l, i2 = [], a2;
    for (let o2 = this.#_; this.#z(o2); ) {
      let s2 = false;
      if (a2 === void 0 && r2 !== this.#l && (a2 = new Set(i2)), a2 === void 0 ? i2.push(o2) : a2.has(o2) ? s2 = true : a2.add(o2), !s2 && (n2 || !this.#M(o2))) {
        let n3 = this.#p[o2], r3 = this.#G(n3) ? n3.__staleWhileFetching : n3;
        r3 !== void 0 && e4.call(t2, r3, this.#f[o2], this);
      }
      if (o2 === this.#g) break;
      o2 = this.#h[o2];
    }
  }
  rforEach(e4, t2 = this) {
    if (!this.#c) return;
    let n2 = this.allowStale, r2 = this.#l, i2 = [], a2;
    for (let o2 = this.#g; this.#z(o2); ) {
      let s2 = false;
      a2 === void 0 && r2 !== this.#l && (a2 = new Set(i2)), a2 === void 0 ? i2.push(o2) : a2.has(o2) ? s2 = true : a2.add(o2);
      let c2 = o2 === this.#_;
      if (!s2 && (n2 || !this.#M(o2))) {
        let n3 = this.#p[o2], r3 = this.#G(n3) ? n3.__staleWhileFetching : n3;
        r3 !== void 0 && e4.call(t2, r3, this.#f[o2], this);
      }
      if (o2 !== this.#_) o2 = this.#m[o2];
      else if (c2) break;
      else o2 = this.#g;
    }
  }
  purgeStale() {
    let e4 = false;
    for (let t2 of this.#R({ allowStale: true, once: false })) this.#M(t2) && (this.#Q(t2), e4 = true);
    return e4;
  }
  info(e4) {
    let t2 = this.#d.get(e4);
    if (t2 === void 0) return;
    let n2 = this.#p[t2], r2 = this.#G(n2) ? n2.__staleWhileFetching : n2;
    if (r2 === void 0) return;
    let i2 = { value: r2 };
    if (this.#S && this.#x) {
      let e5 = this.#S[t2];
      if (e5) {
        let n3 = this.#x[t2];
        i2.ttl = e5 - (this.#s.now() - n3), i2.start = Date.now();
      }
    }
    return this.#b && (i2.size = this.#b[t2]), i2;
  }
  dump() {
    let e4 = [];
    for (let t2 of this.#L({ allowStale: true })) {
      let n2 = this.#f[t2], r2 = this.#p[t2], i2 = this.#G(r2) ? r2.__staleWhileFetching : r2;
      if (i2 === void 0 || n2 === void 0) continue;
      let a2 = { value: i2 };
      if (this.#S && this.#x) {
        a2.ttl = this.#S[t2];
        let e5 = this.#s.now() - this.#x[t2];
        a2.start = Math.floor(Date.now() - e5);
      }
      this.#b && (a2.size = this.#b[t2]), e4.unshift([n2, a2]);
    }
    return e4;
  }
  load(e4) {
    this.clear();
    for (let [t2, n2] of e4) {
      let e5 = { ...n2 };
      if (e5.start) {
        let t3 = Date.now() - e5.start;
        e5.start = this.#s.now() - t3;
      }
      this.#B(t2, n2.value, e5);
    }
  }
  set(e4, t2, r2 = o) {
    let { status: i2 = n.hasSubscribers ? {} : void 0 } = r2;
    i2 && (i2.op = `set`, i2.key = e4, t2 !== void 0 && (i2.value = t2), i2.cache = this);
    let a2 = this.#B(e4, t2, r2, void 0, i2);
    return i2 && n.hasSubscribers && n.publish(i2), a2;
  }
  #B(e4, t2, n2, r2, i2 = n2.status) {
    let { ttl: a2 = this.ttl, start: o2, noDisposeOnSet: s2 = this.noDisposeOnSet, sizeCalculation: c2 = this.sizeCalculation } = n2, l2 = this.#G(t2);
    if (t2 === void 0) return i2 && (i2.set = `deleted`), this.delete(e4), this;
    let { noUpdateTTL: u2 = this.noUpdateTTL } = n2;
    i2 && !l2 && (i2.value = t2);
    let d2 = this.#I(e4, t2, n2.size || 0, c2, i2);
    if (this.maxEntrySize && d2 > this.maxEntrySize) return this.#$(e4, `set`), i2 && (i2.set = `miss`, i2.maxEntrySizeExceeded = true), this;
    let f2 = this.#c === 0 ? void 0 : this.#d.get(e4);
    if (f2 === void 0) f2 = this.#c === 0 ? this.#_ : this.#v.length === 0 ? this.#c === this.#e ? this.#V(false) : this.#c : this.#v.pop(), this.#f[f2] = e4, this.#p[f2] = t2, this.#d.set(e4, f2), this.#m[this.#_] = f2, this.#h[f2] = this.#_, this.#_ = f2, this.#c++, this.#F(f2, d2, i2), i2 && (i2.set = `add`), u2 = false, this.#D && !l2 && this.#r?.(t2, e4, `add`);
    else {
      this.#Z(f2);
      let n3 = this.#p[f2];
      if (t2 !== n3) {
        if (this.#G(n3)) {
          if (n3 !== r2 && n3.__abortController.abort(/* @__PURE__ */ Error(`replaced`)), n3.__staleWhileFetching === void 0 && (u2 = false), !s2) {
            let { __staleWhileFetching: r3 } = n3;
            r3 !== void 0 && r3 !== t2 && (this.#w && this.#n?.(r3, e4, `set`), this.#E && this.#y?.push([r3, e4, `set`]));
          }
        } else s2 || (this.#w && this.#n?.(n3, e4, `set`), this.#E && this.#y?.push([n3, e4, `set`]));
        if (this.#P(f2), this.#F(f2, d2, i2), this.#p[f2] = t2, !l2) {
          let r3 = n3 && this.#G(n3) ? n3.__staleWhileFetching : n3, a3 = r3 === void 0 ? `add` : t2 === r3 ? `update` : `replace`;
          i2 && (i2.set = a3, r3 !== void 0 && (i2.oldValue = r3)), this.#D && this.onInsert?.(t2, e4, a3);
        }
      } else l2 || (this.#P(f2), this.#F(f2, d2, i2), i2 && (i2.set = `update`), this.#D && this.onInsert?.(t2, e4, `update`));
    }
    if (a2 !== 0 && !this.#S && this.#O(), this.#S && (u2 || this.#j(f2, a2, o2), i2 && this.#A(i2, f2)), this.#E && this.#y) {
      let e5 = this.#y, t3;
      for (; t3 = e5?.shift(); ) this.#i?.(...t3);
    }
    return this;
  }
  pop() {
    try {
      for (; this.#c; ) {
        let e4 = this.#p[this.#g];
        if (this.#V(true), this.#G(e4)) {
          if (e4.__staleWhileFetching !== void 0) return e4.__staleWhileFetching;
        } else if (e4 !== void 0) return e4;
      }
    } finally {
      if (this.#E && this.#y) {
        let e4 = this.#y, t2;
        for (; t2 = e4?.shift(); ) this.#i?.(...t2);
      }
    }
  }
  #V(e4) {
    let t2 = this.#g;
    this.#l++;
    let n2 = this.#f[t2], r2 = this.#p[t2], i2 = this.#G(r2);
    i2 && r2.__abortController.abort(/* @__PURE__ */ Error(`evicted`));
    let a2 = i2 ? r2.__staleWhileFetching : r2;
    return (this.#w || this.#E) && a2 !== void 0 && (this.#w && this.#n?.(a2, n2, `evict`), this.#E && this.#y?.push([a2, n2, `evict`])), this.#P(t2), this.#C?.[t2] && (clearTimeout(this.#C[t2]), this.#C[t2] = void 0), e4 && (this.#f[t2] = void 0, this.#p[t2] = void 0, this.#v.push(t2)), this.#c === 1 ? (this.#g = this.#_ = 0, this.#v.length = 0) : this.#g = this.#m[t2], this.#d.delete(n2), this.#c--, t2;
  }
  has(e4, t2 = {}) {
    let { status: r2 = n.hasSubscribers ? {} : void 0 } = t2;
    r2 && (r2.op = `has`, r2.key = e4, r2.cache = this);
    let i2 = this.#H(e4, t2, r2);
    return n.hasSubscribers && n.publish(r2), i2;
  }
  #H(e4, t2 = {}, n2 = t2.status) {
    let { updateAgeOnHas: r2 = this.updateAgeOnHas } = t2, i2 = this.#d.get(e4);
    if (i2 !== void 0) {
      let e5 = this.#p[i2];
      if (this.#G(e5) && e5.__staleWhileFetching === void 0) return false;
      if (this.#M(i2)) n2 && (n2.has = `stale`, this.#A(n2, i2));
      else return r2 && this.#k(i2), n2 && (n2.has = `hit`, this.#A(n2, i2)), true;
    } else n2 && (n2.has = `miss`);
    return false;
  }
  peek(e4, t2 = {}) {
    let { status: r2 = a() ? {} : void 0 } = t2;
    r2 && (r2.op = `peek`, r2.key = e4, r2.cache = this);
    let i2 = this.#U(e4, t2, r2);
    return n.hasSubscribers && n.publish(r2), i2;
  }
  #U(e4, t2, n2 = t2.status) {
    let { allowStale: r2 = this.allowStale } = t2, i2 = this.#d.get(e4);
    if (i2 === void 0 || !r2 && this.#M(i2)) {
      n2 && (n2.peek = i2 === void 0 ? `miss` : `stale`);
      return;
    }
    let a2 = this.#p[i2], o2 = this.#G(a2) ? a2.__staleWhileFetching : a2;
    return n2 && (o2 === void 0 ? n2.peek = `miss` : (n2.peek = `hit`, n2.value = o2)), o2;
  }
  #W(e4, t2, n2, r2) {
    let i2 = t2 === void 0 ? void 0 : this.#p[t2];
    if (this.#G(i2)) return i2;
    let a2 = new AbortController(), { signal: o2 } = n2, s2 = () => a2.abort(o2?.reason), c2, l2 = () => {
      o2?.removeEventListener(`abort`, s2), c2 && a2.signal.removeEventListener(`abort`, c2);
    };
    o2?.aborted ? a2.abort(o2.reason) : o2?.addEventListener(`abort`, s2);
    let u2 = { signal: a2.signal, options: n2, context: r2 }, d2 = false, f2, p2 = (r3, i3 = false) => {
      if (!f2) return queueMicrotask(() => p2(r3, i3)), r3;
      if (d2 && !i3) return n2.status && (n2.status.fetchTimedOut = true, n2.status.returnedStale = true), f2.__staleWhileFetching;
      l2();
      let { aborted: o3 } = a2.signal, s3 = n2.ignoreFetchAbort && r3 !== void 0, c3 = n2.ignoreFetchAbort || !!(n2.allowStaleOnFetchAbort && r3 !== void 0);
      if (n2.status && (o3 && !i3 ? (n2.status.fetchAborted = true, n2.status.fetchError = a2.signal.reason, s3 && (n2.status.fetchAbortIgnored = true)) : n2.status.fetchResolved = true), o3 && !s3 && !i3) return h2(a2.signal.reason, c3);
      let m3 = f2, g2 = this.#p[t2];
      return (g2 === f2 || g2 === void 0 && s3 && i3) && (r3 === void 0 ? m3.__staleWhileFetching === void 0 ? this.#$(e4, `fetch`) : this.#p[t2] = m3.__staleWhileFetching : (n2.status && (n2.status.fetchUpdated = true), this.#B(e4, r3, u2.options, m3))), r3;
    }, m2 = (e5) => (l2(), n2.status && (n2.status.fetchRejected = true, n2.status.fetchError = e5), h2(e5, false)), h2 = (r3, i3) => {
      let { aborted: o3 } = a2.signal, s3 = o3 && n2.allowStaleOnFetchAbort, c3 = s3 || n2.allowStaleOnFetchRejection, l3 = c3 || n2.noDeleteOnFetchRejection, u3 = f2;
      if (this.#p[t2] === f2 && (!l3 || u3.__staleWhileFetching === void 0 && !(i3 && s3) ? this.#$(e4, `fetch`) : s3 || (this.#p[t2] = u3.__staleWhileFetching)), c3) return n2.status && u3.__staleWhileFetching !== void 0 && (n2.status.returnedStale = true), u3.__staleWhileFetching;
      if (u3.__returned === u3) throw r3;
    }, g = () => {
      if (l2(), this.#p[t2] !== f2) return;
      let r3 = f2;
      (n2.noDeleteOnFetchRejection || n2.allowStaleOnFetchRejection) && r3.__staleWhileFetching !== void 0 ? this.#p[t2] = r3.__staleWhileFetching : this.#$(e4, `fetch`);
    }, _ = (t3, r3) => {
      let o3 = this.#a?.(e4, i2, u2), s3, { staleFetchTimeout: f3 } = n2;
      f3 && i2 !== void 0 && o3 instanceof Promise && (s3 = setTimeout(() => {
        d2 = true, t3(void 0), t3 = (e5) => p2(e5, true), r3 = g;
      }, f3)).unref && s3.unref(), c2 = () => {
        l2(), d2 || (!n2.ignoreFetchAbort || n2.allowStaleOnFetchAbort) && (clearTimeout(s3), t3(void 0), n2.allowStaleOnFetchAbort && (t3 = (e5) => p2(e5, true), r3 = g));
      };
      let m3 = c2;
      a2.signal.addEventListener(`abort`, m3), a2.signal.aborted && m3(), o3 && o3 instanceof Promise ? o3.then((e5) => {
        clearTimeout(s3), t3(e5 === void 0 ? void 0 : e5);
      }, (e5) => {
        clearTimeout(s3), r3(e5);
      }) : t3(o3 === void 0 ? void 0 : o3);
    };
    n2.status && (n2.status.fetchDispatched = true), f2 = new Promise(_).then(p2, m2);
    let v = Object.assign(f2, { __abortController: a2, __staleWhileFetching: i2, __returned: void 0 });
    return t2 === void 0 ? (this.#B(e4, v, { ...u2.options, status: void 0, ttl: 0 }), t2 = this.#d.get(e4)) : this.#p[t2] = v, v;
  }
  #G(e4) {
    if (!this.#T) return false;
    let t2 = e4;
    return !!t2 && t2 instanceof Promise && Object.hasOwn(t2, `__staleWhileFetching`) && t2.__abortController instanceof AbortController;
  }
  fetch(e4, t2 = {}) {
    let n2 = r.hasSubscribers, { status: i2 = a() ? {} : void 0 } = t2;
    i2 && t2.context !== void 0 && (i2.context = t2.context);
    let o2 = this.#K(e4, t2, i2);
    return i2 && n2 && (i2.trace = true, r.tracePromise(() => o2, i2).catch(() => {
    })), o2;
  }
  async #K(e4, t2 = {}, n2 = t2.status) {
    let { allowStale: r2 = this.allowStale, updateAgeOnGet: i2 = this.updateAgeOnGet, noDeleteOnStaleGet: a2 = this.noDeleteOnStaleGet, ttl: o2 = this.ttl, noDisposeOnSet: s2 = this.noDisposeOnSet, size: c2 = 0, sizeCalculation: l2 = this.sizeCalculation, noUpdateTTL: u2 = this.noUpdateTTL, noDeleteOnFetchRejection: d2 = this.noDeleteOnFetchRejection, allowStaleOnFetchRejection: f2 = this.allowStaleOnFetchRejection, ignoreFetchAbort: p2 = this.ignoreFetchAbort, allowStaleOnFetchAbort: m2 = this.allowStaleOnFetchAbort, staleFetchTimeout: h2 = this.staleFetchTimeout, context: g, forceRefresh: _ = false, signal: v } = t2;
    if (n2 && (n2.op = `fetch`, n2.key = e4, _ && (n2.forceRefresh = true), n2.cache = this), !this.#T) return n2 && (n2.fetch = `get`), this.#Y(e4, { allowStale: r2, updateAgeOnGet: i2, noDeleteOnStaleGet: a2, status: n2 });
    let y = { allowStale: r2, updateAgeOnGet: i2, noDeleteOnStaleGet: a2, ttl: o2, noDisposeOnSet: s2, size: c2, sizeCalculation: l2, noUpdateTTL: u2, noDeleteOnFetchRejection: d2, allowStaleOnFetchRejection: f2, allowStaleOnFetchAbort: m2, ignoreFetchAbort: p2, staleFetchTimeout: h2, status: n2, signal: v }, b = this.#d.get(e4);
    if (b === void 0) {
      n2 && (n2.fetch = `miss`);
      let t3 = this.#W(e4, b, y, g);
      return t3.__returned = t3;
    }
    {
      let t3 = this.#p[b];
      if (this.#G(t3)) {
        let e5 = r2 && t3.__staleWhileFetching !== void 0;
        return n2 && (n2.fetch = `inflight`, e5 && (n2.returnedStale = true)), e5 ? t3.__staleWhileFetching : t3.__returned = t3;
      }
      let a3 = this.#M(b);
      if (!_ && !a3) return n2 && (n2.fetch = `hit`), this.#Z(b), i2 && this.#k(b), n2 && this.#A(n2, b), t3;
      let o3 = this.#W(e4, b, y, g), s3 = o3.__staleWhileFetching !== void 0 && r2;
      return n2 && (n2.fetch = a3 ? `stale` : `refresh`, s3 && a3 && (n2.returnedStale = true)), s3 ? o3.__staleWhileFetching : o3.__returned = o3;
    }
  }
  forceFetch(e4, t2 = {}) {
    let n2 = r.hasSubscribers, { status: i2 = a() ? {} : void 0 } = t2;
    i2 && t2.context !== void 0 && (i2.context = t2.context);
    let o2 = this.#q(e4, t2, i2);
    return i2 && n2 && (i2.trace = true, r.tracePromise(() => o2, i2).catch(() => {
    })), o2;
  }
  async #q(e4, t2 = {}, n2 = t2.status) {
    let r2 = await this.#K(e4, t2, n2);
    if (r2 === void 0) throw Error(`fetch() returned undefined`);
    return r2;
  }
  memo(e4, t2 = {}) {
    let { status: r2 = n.hasSubscribers ? {} : void 0 } = t2;
    r2 && (r2.op = `memo`, r2.key = e4, t2.context !== void 0 && (r2.context = t2.context), r2.cache = this);
    let i2 = this.#J(e4, t2, r2);
    return r2 && (r2.value = i2), n.hasSubscribers && n.publish(r2), i2;
  }
  #J(e4, t2 = {}, n2 = t2.status) {
    let r2 = this.#o;
    if (!r2) throw Error(`no memoMethod provided to constructor`);
    let { context: i2, status: a2 = n2, forceRefresh: o2, ...s2 } = t2;
    a2 && o2 && (a2.forceRefresh = true);
    let c2 = this.#Y(e4, s2), l2 = o2 || c2 === void 0;
    if (a2 && (a2.memo = l2 ? `miss` : `hit`, l2 || (a2.value = c2)), !l2) return c2;
    let u2 = r2(e4, c2, { options: s2, context: i2 });
    return a2 && (a2.value = u2), this.#B(e4, u2, s2), u2;
  }
  get(e4, t2 = o) {
    let { status: r2 = n.hasSubscribers ? {} : void 0 } = t2;
    r2 && (r2.op = `get`, r2.key = e4, r2.cache = this);
    let i2 = this.#Y(e4, t2, r2);
    return r2 && (i2 !== void 0 && (r2.value = i2), n.hasSubscribers && n.publish(r2)), i2;
  }
  #Y(e4, t2 = {}, n2 = t2.status) {
    let { allowStale: r2 = this.allowStale, updateAgeOnGet: i2 = this.updateAgeOnGet, noDeleteOnStaleGet: a2 = this.noDeleteOnStaleGet } = t2, o2 = this.#d.get(e4);
    if (o2 === void 0) {
      n2 && (n2.get = `miss`);
      return;
    }
    let s2 = this.#p[o2], c2 = this.#G(s2);
    return n2 && this.#A(n2, o2), this.#M(o2) ? c2 ? (n2 && (n2.get = `stale-fetching`), r2 && s2.__staleWhileFetching !== void 0 ? (n2 && (n2.returnedStale = true), s2.__staleWhileFetching) : void 0) : (a2 || this.#$(e4, `expire`), n2 && (n2.get = `stale`), r2 ? (n2 && (n2.returnedStale = true), s2) : void 0) : (n2 && (n2.get = c2 ? `fetching` : `hit`), this.#Z(o2), i2 && this.#k(o2), c2 ? s2.__staleWhileFetching : s2);
  }
  #X(e4, t2) {
    this.#h[t2] = e4, this.#m[e4] = t2;
  }
  #Z(e4) {
    e4 !== this.#_ && (this.#l++, e4 === this.#g ? this.#g = this.#m[e4] : this.#X(this.#h[e4], this.#m[e4]), this.#X(this.#_, e4), this.#_ = e4);
  }
  delete(e4) {
    return this.#$(e4, `delete`);
  }
  #Q(e4) {
    let t2 = this.#f[e4], n2 = this.#p[e4];
    if (!this.#G(n2)) {
      this.#$(t2, `expire`);
      return;
    }
    let r2 = n2.__staleWhileFetching;
    n2.__staleWhileFetching = void 0, this.#j(e4, 0), this.#w && this.#n?.(r2, t2, `expire`), this.#E && this.#i?.(r2, t2, `expire`);
  }
  #$(e4, t2) {
    n.hasSubscribers && n.publish({ op: `delete`, delete: t2, key: e4, cache: this });
    let r2 = false;
    if (this.#c !== 0) {
      let n2 = this.#d.get(e4);
      if (n2 !== void 0) {
        if (this.#C?.[n2] && (clearTimeout(this.#C[n2]), this.#C[n2] = void 0), r2 = true, this.#l++, this.#c === 1) this.#ee(t2);
        else {
          this.#P(n2);
          let r3 = this.#p[n2], i2 = this.#G(r3);
          i2 && r3.__abortController.abort(/* @__PURE__ */ Error(`deleted`));
          let a2 = i2 ? r3.__staleWhileFetching : r3;
          if (a2 !== void 0 && (this.#w || this.#E) && (this.#w && this.#n?.(a2, e4, t2), this.#E && this.#y?.push([a2, e4, t2])), this.#d.delete(e4), this.#f[n2] = void 0, this.#p[n2] = void 0, n2 === this.#_) this.#_ = this.#h[n2];
          else if (n2 === this.#g) this.#g = this.#m[n2];
          else {
            let e5 = this.#h[n2];
            this.#m[e5] = this.#m[n2];
            let t3 = this.#m[n2];
            this.#h[t3] = this.#h[n2];
          }
          this.#c--, this.#v.push(n2);
        }
      }
    }
    if (this.#E && this.#y?.length) {
      let e5 = this.#y, t3;
      for (; t3 = e5?.shift(); ) this.#i?.(...t3);
    }
    return r2;
  }
  clear() {
    return this.#ee(`delete`);
  }
  #ee(e4) {
    this.#l++;
    for (let t2 of this.#R({ allowStale: true })) {
      let n2 = this.#p[t2], r2 = this.#G(n2);
      r2 && n2.__abortController.abort(/* @__PURE__ */ Error(`deleted`));
      let i2 = r2 ? n2.__staleWhileFetching : n2;
      if (i2 !== void 0) {
        let n3 = this.#f[t2];
        this.#w && this.#n?.(i2, n3, e4), this.#E && this.#y?.push([i2, n3, e4]);
      }
    }
    if (this.#d.clear(), this.#p.fill(void 0), this.#f.fill(void 0), this.#S && this.#x) {
      this.#S.fill(0), this.#x.fill(0);
      for (let e5 of this.#C ?? []) e5 !== void 0 && clearTimeout(e5);
      this.#C?.fill(void 0);
    }
    if (this.#b && this.#b.fill(0), this.#g = 0, this.#_ = 0, this.#v.length = 0, this.#u = 0, this.#c = 0, this.#E && this.#y) {
      let e5 = this.#y, t2;
      for (; t2 = e5?.shift(); ) this.#i?.(...t2);
    }
  }
};

export {
  h
};
