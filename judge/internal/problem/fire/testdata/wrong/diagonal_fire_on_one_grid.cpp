#include<cstdio>
#include<cstring>
#include<vector>
using namespace std;
const int maxn=1e3+7;
char G[maxn][maxn];
int X[]={0,0,1,-1,1,1,-1,-1},Y[]={1,-1,0,0,1,-1,1,-1};
struct nd{int x,y,s,f;}st;
int n,m;
inline bool edge(nd a){return a.x==0||a.y==0||a.x==n-1||a.y==m-1;}
void solve(){
	vector<nd> q;
	scanf("%d%d",&n,&m);
	for(int i=0;i<n;++i){scanf("%s",G[i]);for(int j=0;j<m;++j)
		if(G[i][j]=='F')q.push_back((nd){i,j,0,1});
		else if(G[i][j]=='J')st=(nd){i,j,0,0};}
	if(edge(st)){puts("0");return;}
	q.push_back(st);
	for(int h=0;h<(int)q.size();++h){
		nd u=q[h];
		for(int i=0;i<(u.f?8:4);++i){
			nd v={u.x+X[i],u.y+Y[i],u.s+1,u.f};
			if(v.x<0||v.y<0||v.x>=n||v.y>=m||G[v.x][v.y]!='.')continue;
			if(!v.f&&edge(v)){printf("%d\n",v.s+1);return;}
			G[v.x][v.y]='*';q.push_back(v);
		}
	}
	puts("IMPOSSIBLE");
}
int main(){int _;for(scanf("%d",&_);_;_--)solve();}
